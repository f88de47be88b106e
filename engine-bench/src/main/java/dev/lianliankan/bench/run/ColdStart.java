package dev.lianliankan.bench.run;

import static com.google.common.base.Preconditions.checkState;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.openjdk.jmh.runner.RunnerException;

/**
 * A program that deals one 8 x 18 board, asks for one hint, and prints the nanoseconds of the call
 * that its argument names. It runs without JMH, which would load and compile much of the JDK first.
 */
public final class ColdStart {
  private ColdStart() {}

  public static void main(String[] args) {
    long start = System.nanoTime();
    Board board = Dealer.of(8, 18).deal(1).board();
    long dealt = System.nanoTime();
    Hint hint = Solver.standard().hint(board);
    long hinted = System.nanoTime();
    checkState(hint.safety() == Safety.SAFE, "The hint is %s.", hint);
    System.out.println(args[0].equals(Operation.FIRST_DEAL.key()) ? dealt - start : hinted - dealt);
  }

  /** Returns the nanoseconds of the operation in a new JVM. */
  static double measure(Operation operation) throws RunnerException {
    try {
      Process process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  ColdStart.class.getName(),
                  operation.key())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      return Long.parseLong(
          new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
    } catch (IOException | NumberFormatException e) {
      throw new RunnerException("The new JVM printed no time.", e);
    }
  }
}
