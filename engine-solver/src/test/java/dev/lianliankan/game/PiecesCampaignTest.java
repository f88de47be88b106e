package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the campaign with pieces once, and looks at the positions on the way. */
class PiecesCampaignTest {
  private static final List<List<GameState>> LEVELS = new ArrayList<>();

  @BeforeAll
  static void playThrough() {
    Game game = Game.of(Campaign.builtInWithPieces(), 1, GameOptions.defaults().withClock(() -> 0));
    do {
      List<GameState> states = new ArrayList<>(List.of(game.state()));
      for (Move move : game.solve().solveResult().orElseThrow().solution().orElseThrow().moves()) {
        states.add(game.play(move).state());
      }
      LEVELS.add(states);
    } while (!game.nextLevel().isRefused());
  }

  @Test
  void everyLevelMeetsItsTargetAndIsCleared() {
    assertThat(LEVELS).hasSameSizeAs(Campaign.builtInWithPieces().levels());
    for (List<GameState> states : LEVELS) {
      GameState last = states.get(states.size() - 1);
      assertThat(last.miss()).as(last.level().name()).isEmpty();
      assertThat(last.board().isCleared()).as(last.level().name()).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"ice,1", "crate,3", "stone,5", "stack,6", "gap,8", "slide,9"})
  void eachMechanicComesInAloneAndChangesTheMoves(String mechanic, int level) {
    for (List<GameState> earlier : LEVELS.subList(0, level - 1)) {
      assertThat(without(mechanic, earlier.get(0).board())).isEqualTo(earlier.get(0).board());
    }
    List<Board> boards = LEVELS.get(level - 1).stream().map(GameState::board).toList();
    Board plain = without(mechanic, boards.get(0));

    assertThat(plain.hasPieces() || plain.rules().sliding()).isFalse();
    assertThat(boards)
        .filteredOn(board -> !Moves.all(board).equals(Moves.all(without(mechanic, board))))
        .hasSizeGreaterThan(boards.size() / 5);
  }

  @Test
  void theFirstSlidingLevelCannotBeWonWithoutSlides() {
    Board board = without("slide", LEVELS.get(8).get(0).board());

    assertThat(Solver.standard().solve(board).verdict()).isEqualTo(Verdict.UNSOLVABLE);
  }

  private static Board without(String mechanic, Board board) {
    return switch (mechanic) {
      case "ice" -> replacing(board, Cell.Kind.TILES, cell -> cell.withIce(0));
      case "crate" -> replacing(board, Cell.Kind.CRATE, cell -> Cell.empty());
      case "stone" -> replacing(board, Cell.Kind.STONE, cell -> Cell.empty());
      case "stack" ->
          replacing(
              board,
              Cell.Kind.TILES,
              cell -> Cell.tile(cell.faces().get(cell.faces().size() - 1)).withIce(cell.ice()));
      case "gap" -> replacing(board, Cell.Kind.GAP, cell -> Cell.wall());
      default -> board.withRules(board.rules().withSliding(false));
    };
  }

  private static Board replacing(Board board, Cell.Kind kind, UnaryOperator<Cell> change) {
    BoardBuilder changed = Board.builder(board.rows(), board.cols());
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        Cell cell = board.cellAt(row, col);
        changed.cell(row, col, cell.kind() == kind ? change.apply(cell) : cell);
      }
    }
    return changed.build().withRules(board.rules());
  }
}
