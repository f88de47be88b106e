package dev.lianliankan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The stated bounds on heap and stack, in a JVM that has no more than those. */
@Tag("slow")
class LargestBoardTest {
  private static final int SIDE = Board.MAX_SIDE;

  @Test
  void dealsAMillionCellsIn256Megabytes() throws Exception {
    assertThat(runWithHeap(256, "deal")).isEqualTo("true");
  }

  @Test
  void searchesTheLargestBoardWithinItsBounds() throws Exception {
    assertThat(runWithHeap(64 + 64 * SIDE * SIDE / (1 << 20), "search"))
        .isEqualTo("SOLVABLE UNSOLVABLE UNKNOWN UNKNOWN");
  }

  private static String runWithHeap(int megabytes, String job) throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + megabytes + "m",
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName(),
                job)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      assertThat(child.waitFor(10, TimeUnit.MINUTES)).as("the child JVM ended").isTrue();
      return new String(child.getInputStream().readAllBytes(), UTF_8).trim();
    } finally {
      child.destroyForcibly();
    }
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) throws Exception {
      FutureTask<String> job =
          new FutureTask<>(args[0].equals("deal") ? Child::deal : Child::search);
      onSmallStack(job).start();
      System.out.println(job.get());
    }

    private static Thread onSmallStack(Runnable job) {
      return new Thread(null, job, "small stack", 256 << 10);
    }

    private static String deal() {
      Deal deal = Dealer.of(1000, 1000).deal(1);
      return String.valueOf(Moves.replay(deal.board(), deal.solution().moves()).isSolution());
    }

    private static String search() throws Exception {
      Solver solver = Solver.standard().withBudget(Budget.unlimited());
      Board roomy = Dealer.of(SIDE, SIDE).withFaceCount(100).dealPlain(1);
      Board falling = roomy.withRules(Rules.classic().withGravity(Gravity.INWARD));
      String verdicts =
          solver.solve(roomy).verdict()
              + " "
              + solver.solve(tight()).verdict()
              + " "
              + solver.withBudget(Budget.ofNodes(1000)).solve(falling).verdict();
      FutureTask<String> endless = new FutureTask<>(() -> solver.solve(falling).verdict().name());
      Thread thread = onSmallStack(endless);
      thread.start();
      Thread.sleep(300);
      thread.interrupt();
      return verdicts + " " + endless.get();
    }

    /** So many faces that the greedy sweep sticks, and the whole board goes to the search. */
    private static Board tight() {
      return Dealer.of(SIDE, SIDE).withFaceCount(50_000).dealPlain(1);
    }
  }
}
