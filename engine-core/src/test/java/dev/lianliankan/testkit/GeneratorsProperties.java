package dev.lianliankan.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class GeneratorsProperties {
  @Property(seed = "1")
  void smallBoardsAreSmallAndOfBothVerdicts(
      @ForAll(supplier = Generators.SmallBoards.class) Board board) {
    Coverage.requireWalls(board);
    Coverage.requireBothVerdicts(Reference.isSolvable(board));
    assertThat(board.tileCount()).isLessThanOrEqualTo(14);
  }

  @Property(seed = "2")
  @AddLifecycleHook(ShrinksToTwoTiles.class)
  boolean aWideCounterexampleShrinksToATinyOne(
      @ForAll(supplier = Generators.WideBoards.class) Board board) {
    return Reference.moves(board).isEmpty();
  }

  @Property(seed = "3", tries = 10)
  @AddLifecycleHook(MissesWideBoards.class)
  void aPropertyFailsIfItNeverMeetsWhatItRequires(
      @ForAll(supplier = Generators.SmallBoards.class) Board board) {
    Coverage.requireWide(board);
  }

  @Property(seed = "4")
  void smallPieceBoardsHaveEveryPieceAndSlides(
      @ForAll(supplier = Generators.SmallPieceBoards.class) Board board) {
    Coverage.requirePieces(board);
    Coverage.requireBothVerdicts(Reference.isSolvable(board));
    Coverage.require("a slide", Reference.moves(board).stream().anyMatch(Move::isSlide));
    assertThat(board.tileCount()).isLessThanOrEqualTo(12);
  }

  @Property(seed = "5")
  @AddLifecycleHook(ShrinksToOneFrozenTile.class)
  boolean piecesShrinkToo(@ForAll(supplier = Generators.PieceBoards.class) Board board) {
    return board.tiles().stream().allMatch(tile -> Reference.canBeChosen(board, tile));
  }

  static final class ShrinksToOneFrozenTile extends MustFail {
    @Override
    void check(PropertyExecutionResult failure) {
      assertThat(failure.falsifiedParameters().orElseThrow().get(0).toString())
          .matches("[A-Z]\\*\\s*");
    }
  }

  private abstract static class MustFail implements AroundPropertyHook {
    abstract void check(PropertyExecutionResult failure);

    /** Outside jqwik's own hooks, one of which checks coverage. */
    @Override
    public int aroundPropertyProximity() {
      return -1000;
    }

    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) {
      PropertyExecutionResult result = property.execute();
      assertThat(result.status()).isEqualTo(PropertyExecutionResult.Status.FAILED);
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
