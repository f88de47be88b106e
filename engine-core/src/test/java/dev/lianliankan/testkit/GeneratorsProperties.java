package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import static org.assertj.core.api.Assertions.assertThat;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class GeneratorsProperties {
  @Property(seed = "1")
  void smallBoardsAreSmallAndOfBothVerdicts(
      @ForAll(supplier = Generators.SmallBoards.class) Board board) {
    Coverage.requireWalls(board);
    Coverage.requireBothVerdicts(Reference.isSolvable(board));
    assertThat(board.tileCount()).isLessThanOrEqualTo(14);
  }

  @Property(seed = "2")
  @PerProperty(ShrinksToTwoTiles.class)
  boolean aWideCounterexampleShrinksToATinyOne(
      @ForAll(supplier = Generators.WideBoards.class) Board board) {
    return Reference.moves(board).isEmpty();
  }

  @Property(seed = "3", tries = 10)
  @PerProperty(MissesWideBoards.class)
  void aPropertyFailsIfItNeverMeetsWhatItRequires(
      @ForAll(supplier = Generators.SmallBoards.class) Board board) {
    Coverage.requireWide(board);
  }

  private abstract static class MustFail implements PerProperty.Lifecycle {
    abstract void check(PropertyExecutionResult failure);

    @Override
    public void onSuccess() {
      throw new AssertionError("The property should have failed.");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      check(result);
      return result.mapToSuccessful();
    }
  }

  static final class ShrinksToTwoTiles extends MustFail {
    @Override
    void check(PropertyExecutionResult failure) {
      Board board = (Board) failure.falsifiedParameters().orElseThrow().get(0);
      assertThat(board.rows() * board.cols()).isEqualTo(2);
      assertThat(board.rules().gravity()).isEqualTo(Gravity.NONE);
    }
  }

  static final class MissesWideBoards extends MustFail {
    @Override
    void check(PropertyExecutionResult failure) {
      assertThat(failure.throwable().orElseThrow()).hasMessageContaining("a board wider than 64");
    }
  }
}
