package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A view that is told only outcomes, and keeps one sprite for each id. */
final class Sprites {
  private final Map<Integer, Piece> sprites = new HashMap<>();

  /** What each id of this level has ever stood for. */
  private final Map<Integer, String> looks = new HashMap<>();

  Sprites(GameState first) {
    first.pieces().forEach(this::add);
  }

  void follow(Outcome outcome) {
    outcome.removed().forEach(piece -> assertThat(sprites.remove(piece.id())).isEqualTo(piece));
    if (outcome.kind() == Outcome.Kind.LEVEL_STARTED) {
      looks.clear();
    }
    outcome.added().forEach(this::add);
    for (Piece piece : outcome.changed()) {
      assertThat(sprites.remove(piece.id())).isNotNull().isNotEqualTo(piece);
      add(piece);
    }
  }

  private void add(Piece piece) {
    String look = piece.kind() + " " + piece.face();
    assertThat(looks.computeIfAbsent(piece.id(), id -> look)).isEqualTo(look);
    assertThat(sprites.put(piece.id(), piece)).isNull();
  }

  /** Draws the sprites between the board's walls and gaps. */
  void assertShow(GameState state) {
    Board board = state.board();
    List<Piece> inOrder = new ArrayList<>(sprites.values());
    inOrder.sort(Comparator.comparing(Piece::position).thenComparing(Piece::depth));
    BoardBuilder drawn = Board.builder(board.rows(), board.cols()).rules(board.rules());
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        Position at = Position.of(row, col);
        List<Piece> pile = inOrder.stream().filter(piece -> piece.position().equals(at)).toList();
        boolean fixed = Set.of(Cell.wall(), Cell.gap()).contains(board.cellAt(at));
        drawn.cell(row, col, fixed && pile.isEmpty() ? board.cellAt(at) : cellOf(pile));
        assertThat(state.piecesAt(at)).isEqualTo(pile);
      }
    }
    assertThat(drawn.build()).isEqualTo(board);
    assertThat(state.pieces()).isEqualTo(inOrder);
  }

  private static Cell cellOf(List<Piece> pile) {
    if (pile.isEmpty()) {
      return Cell.empty();
    }
    Piece top = pile.get(0);
    return switch (top.kind()) {
      case STONE -> Cell.stone();
      case CRATE -> Cell.crate(top.ice());
      default ->
          Cell.stack(pile.stream().map(tile -> tile.face().get()).toList()).withIce(top.ice());
    };
  }
}
