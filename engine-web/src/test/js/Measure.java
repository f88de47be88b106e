import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The JVM's side of measure.js: the same work, timed in the same way. */
public class Measure {
  private static final int BOARDS = 200;

  public static void main(String[] args) {
    List<Board> starts = new ArrayList<>();
    List<Board> positions = new ArrayList<>();
    for (int seed = 0; seed < BOARDS; seed++) {
      var deal = Lianliankan.deal(8, 18, seed);
      Board board = deal.board();
      starts.add(board);
      for (var move : deal.solution().moves().subList(0, seed % 72)) {
        board = Lianliankan.play(board, move).board();
      }
      positions.add(board);
    }
    time(i -> Lianliankan.deal(8, 18, i).board().tileCount());
    time(i -> Lianliankan.hint(starts.get(i)).move().get().first().col());
    time(i -> Lianliankan.hint(positions.get(i)).move().get().first().col());
  }

  /** Prints a sum of answers, and then the milliseconds of one call in each pass of four seconds. */
  private static void time(IntUnaryOperator work) {
    StringBuilder passes = new StringBuilder();
    int sum = 0;
    for (long end = System.nanoTime() + 4_000_000_000L; System.nanoTime() < end; ) {
      long start = System.nanoTime();
      sum = 0;
      for (int i = 0; i < BOARDS; i++) {
        sum += work.applyAsInt(i);
      }
      double millis = (System.nanoTime() - start) / 1e6;
      passes.append(" ").append(millis / BOARDS);
    }
    System.out.println(sum + passes.toString());
  }
}
