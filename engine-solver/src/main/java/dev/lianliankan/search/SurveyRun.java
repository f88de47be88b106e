package dev.lianliankan.search;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Spreads the deals of one survey over threads, each taking the next deal when it is free. */
final class SurveyRun {
  static final class Outcome {
    final Verdict verdict;
    final boolean checked;

    Outcome(Verdict verdict, boolean checked) {
      this.verdict = verdict;
      this.checked = checked;
    }
  }

  private final long deals;
  private final LongFunction<Outcome> outcomeOfDeal;
  private final AtomicLong next = new AtomicLong();
  private final AtomicLong done = new AtomicLong();
  private final AtomicLong solvable = new AtomicLong();
  private final AtomicLong unsolvable = new AtomicLong();
  private final AtomicLong checked = new AtomicLong();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  SurveyRun(long deals, LongFunction<Outcome> outcomeOfDeal) {
    this.deals = deals;
    this.outcomeOfDeal = outcomeOfDeal;
  }

  SurveyResult run(int threads, LongConsumer progress) {
    List<Thread> workers = new ArrayList<>();
    try {
      for (int i = 1; i < Math.min(threads, deals); i++) {
        Thread worker = new Thread(() -> work(count -> {}), "lianliankan-survey-" + i);
        worker.setUncaughtExceptionHandler((thread, thrown) -> failure.set(thrown));
        workers.add(worker);
        worker.start();
      }
      work(progress);
      for (Thread worker : workers) {
        worker.join();
      }
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
    } finally {
      workers.forEach(Thread::interrupt);
      workers.forEach(Uninterruptibles::joinUninterruptibly);
    }
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException(thrown);
    }
    progress.accept(done.get());
    return new SurveyResult(deals, solvable.get(), unsolvable.get(), checked.get());
  }

  private void work(LongConsumer progress) {
    while (!Thread.currentThread().isInterrupted() && failure.get() == null) {
      long index = next.getAndIncrement();
      if (index >= deals) {
        return;
      }
      Outcome outcome = outcomeOfDeal.apply(index);
      if (outcome.verdict != Verdict.UNKNOWN) {
        (outcome.verdict == Verdict.SOLVABLE ? solvable : unsolvable).incrementAndGet();
      }
      if (outcome.checked) {
        checked.incrementAndGet();
      }
      progress.accept(done.incrementAndGet());
    }
  }
}
