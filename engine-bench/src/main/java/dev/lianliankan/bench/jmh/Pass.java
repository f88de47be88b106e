package dev.lianliankan.bench.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.openjdk.jmh.infra.Blackhole;

/** One operation, asked once of each of its inputs. Only whole passes are timed. */
interface Pass {
  /** Returns how many times a pass does the operation. */
  int calls();

  void run(Blackhole sink);

  /** Does a little of the same work, untimed. */
  default void warmUp(Blackhole sink) {
    run(sink);
  }

  /** Returns the pass that gives each input to a step, which makes so many calls. */
  static <T> Pass over(List<T> inputs, int callsInStep, BiConsumer<T, Blackhole> step) {
    List<T> copy = new ArrayList<>(inputs);
    return new Pass() {
      @Override
      public int calls() {
        return copy.size() * callsInStep;
      }

      @Override
      public void run(Blackhole sink) {
        for (int i = 0; i < copy.size(); i++) {
          step.accept(copy.get(i), sink);
        }
      }
    };
  }
}
