package dev.lianliankan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Survey;
import dev.lianliankan.search.SurveyResult;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.search.WinRate;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sharing among threads, and interrupts. */
class ThreadsTest {
  @ParameterizedTest
  @EnumSource(names = {"NONE", "DOWN", "OUTWARD"})
  void sharedValuesGiveEveryThreadTheSameAnswers(Gravity gravity) throws Exception {
    Dealer dealer = Dealer.of(8, 18).withRules(Rules.classic().withGravity(gravity));
    Solver solver = Solver.standard().withBudget(Budget.ofNodes(5000));
    Board dealt = dealer.deal(1).board();
    Board board = Lianliankan.play(dealt, Lianliankan.moves(dealt).get(0)).board();
    Callable<List<Object>> work =
        () ->
            List.of(
                dealer.deal(2),
                solver.solve(board),
                solver.grade(board),
                Moves.all(board).stream().map(move -> Moves.play(board, move)).toList(),
                Lianliankan.shuffle(board, 3),
                WinRate.measure(board, 20, 4));
    List<Object> alone = work.call();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      for (Future<List<Object>> answer : pool.invokeAll(Collections.nCopies(12, work))) {
        assertThat(answer.get()).isEqualTo(alone);
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @Test
  void anInterruptedThreadGetsNoGuessAndKeepsItsFlag() {
    Board board = Lianliankan.deal(8, 18, 1).board();
    Dealer dealer = Dealer.of(8, 18).withDifficulty(Difficulty.HARD);
    Thread.currentThread().interrupt();
    try {
      assertThat(Lianliankan.solve(board).verdict()).isEqualTo(Verdict.UNKNOWN);
      assertThat(WinRate.measure(board, 100, 1).games()).isZero();
      assertThat(Survey.of(8, 18, 36).run(10, 1).unknown()).isEqualTo(10);
      assertThat(Lianliankan.shuffle(board, 1)).isEmpty();
      assertThatExceptionOfType(DealException.class)
          .isThrownBy(() -> assertThat(dealer.deal(1)).isNull())
          .matches(refusal -> refusal.reason() == DealException.Reason.INTERRUPTED);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void anInterruptEndsAnEndlessSurveyOnAllItsThreads() throws Exception {
    FutureTask<SurveyResult> task =
        new FutureTask<>(
            () ->
                Survey.of(8, 18, 36)
                    .withThreads(3)
                    .run(Long.MAX_VALUE, 1, done -> Thread.currentThread().interrupt()));
    new Thread(task).start();
    assertThat(task.get(5, TimeUnit.MINUTES).unknown()).isPositive();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("lianliankan-survey"));
  }
}
