package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Outcome;
import dev.lianliankan.game.Status;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.text.BoardText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RecordProperties {
  @Property(seed = "1", tries = 1000)
  void whatIsWrittenReadsBackEqual(
      @ForAll(supplier = Games.AnyBoards.class) Board plain,
      @ForAll("awkwardFaces") List<Face> awkward) {
    List<Face> unused = new ArrayList<>(awkward);
    Map<Face, Face> names = new HashMap<>();
    Board board =
        Reshape.renamed(
            plain,
            face -> names.computeIfAbsent(face, old -> unused.isEmpty() ? old : unused.remove(0)));
    Games.requireEveryKind(board);
    Coverage.requireWide(board);
    Coverage.require("one column", board.cols() == 1 && board.rows() > 1);
    assertThat(BoardText.parse(BoardText.format(board))).isEqualTo(board);
  }

  @Property(seed = "2", tries = 150)
  void undoInvertsPlay(@ForAll(supplier = Games.Puzzles.class) Board board, @ForAll Random random) {
    Game game = Game.of(board);
    List<GameState> earlier = new ArrayList<>();
    while (game.state().status() == Status.PLAYING && game.state().board().tileCount() > 2) {
      earlier.add(game.state());
      Outcome outcome = game.play(Games.anyMove(game.state().board(), random));
      assertThat(outcome.veto()).isEmpty();
      Coverage.require("a fall", !outcome.falls().isEmpty());
      Coverage.require("an automatic shuffle", outcome.isShuffled());
    }
    for (GameState expected : Lists.reverse(earlier)) {
      GameState undone = game.undo().state();
      assertThat(undone.board()).isEqualTo(expected.board());
      assertThat(undone.score()).isEqualTo(expected.score());
    }
  }

  /** Text that could pass for a mark, a separator, a header or a comment. None is a plain face. */
  @Provide
  Arbitrary<List<Face>> awkwardFaces() {
    return Arbitraries.of(
            ".", "#", "0", "1", "-", "_", " ", ",", ";", "\t", "\n", "\"", "=", ":", "turns", "//",
            "[", "}", "/", "*", "@", "~", "猫", "，", "e\u0301", "🀄")
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(pieces -> Face.of(String.join("", pieces)))
        .list()
        .uniqueElements()
        .ofMaxSize(8);
  }
}
