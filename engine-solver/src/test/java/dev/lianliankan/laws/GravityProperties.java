package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Effects;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Shift;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class GravityProperties {
  @Provide
  Arbitrary<Board> playable() {
    return new Games.AnyBoards().get().filter(Moves::exists);
  }

  @Property(seed = "1")
  void everyLinePacksAfterAMove(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    assertThat(play(board, move).board()).isEqualTo(Reference.play(board, move));
  }

  @Property(seed = "2")
  void gravityKeepsTilesAndWalls(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    Board after = play(board, move).board();
    assertThat(contents(after)).isEqualTo(contents(unfallen(board, move)));
    for (Cell fixed : List.of(Cell.wall(), Cell.gap())) {
      assertThat(Reshape.cells(board))
          .allMatch(cell -> board.cellAt(cell).equals(fixed) == after.cellAt(cell).equals(fixed));
    }
  }

  @Property(seed = "3")
  void gravityKeepsOrder(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    Board before = unfallen(board, move);
    Board after = play(board, move).board();
    switch (board.rules().gravity()) {
      case LEFT, RIGHT, SPLIT_HORIZONTAL, GATHER_HORIZONTAL, SHEAR_HORIZONTAL ->
          assertThat(packedRows(after)).isEqualTo(packedRows(before));
      case DOWN, UP, SPLIT_VERTICAL, GATHER_VERTICAL, SHEAR_VERTICAL ->
          assertThat(packedRows(Reshape.rotated(after)))
              .isEqualTo(packedRows(Reshape.rotated(before)));
      case NONE -> assertThat(after).isEqualTo(before);
      case OUTWARD, INWARD -> Assume.that(false);
    }
  }

  @Property(seed = "4")
  void theFallsTellWhereEveryTileWent(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    Play play = play(board, move);
    assertThat(shifted(unfallen(board, move), play.effects().fell())).isEqualTo(play.board());
    assertThat(play.falls()).isEqualTo(Reference.falls(board, move));
  }

  @Property(seed = "5")
  void theEffectsTellAllThatHappened(@ForAll("playable") Board board, @ForAll Random random) {
    List<Move> slides = Moves.all(board).stream().filter(Move::isSlide).toList();
    Move move =
        slides.isEmpty() ? Games.anyMove(board, random) : slides.get(random.nextInt(slides.size()));
    Effects effects = play(board, move).effects();
    Coverage.require("a slide", !effects.slid().isEmpty());
    Coverage.require("a tile uncovered", !effects.uncovered().isEmpty());
    Coverage.require("cracked ice", !effects.cracked().isEmpty());
    Coverage.require("broken ice", !effects.broken().isEmpty());

    Board slid = shifted(board, effects.slid());
    Board after = unfallen(board, move);
    List<Position> changed =
        Reshape.cells(board).stream()
            .filter(at -> !slid.cellAt(at).equals(after.cellAt(at)))
            .toList();
    List<Position> chipped = changed.stream().filter(at -> slid.cellAt(at).ice() > 0).toList();
    assertThat(effects.removed())
        .hasSize(2)
        .isEqualTo(changed.stream().filter(at -> !chipped.contains(at)).toList());
    assertThat(effects.uncovered())
        .isEqualTo(effects.removed().stream().filter(after::hasTile).toList());
    assertThat(effects.cracked())
        .isEqualTo(chipped.stream().filter(at -> after.cellAt(at).ice() > 0).toList());
    assertThat(effects.broken())
        .isEqualTo(chipped.stream().filter(at -> after.cellAt(at).ice() == 0).toList());
  }

  /** The board after all the shifts at once, each of which must carry what its cell holds. */
  private static Board shifted(Board board, List<Shift> shifts) {
    assertThat(shifts)
        .allMatch(
            shift ->
                shift.cell().equals(board.cellAt(shift.from())) && !shift.from().equals(shift.to()))
        .map(Shift::from)
        .isSorted();
    BoardBuilder view = board.toBuilder();
    shifts.forEach(shift -> view.empty(shift.from().row(), shift.from().col()));
    shifts.forEach(shift -> view.cell(shift.to().row(), shift.to().col(), shift.cell()));
    return view.build();
  }

  private static Play play(Board board, Move move) {
    Play play = Moves.play(board, move);
    Games.requireEveryKind(board);
    Coverage.requireWide(board);
    for (Gravity gravity : Gravity.values()) {
      Coverage.require(
          gravity.keyword(),
          board.rules().gravity() == gravity
              && (gravity == Gravity.NONE || !play.falls().isEmpty()));
    }
    return play;
  }

  private static Board unfallen(Board board, Move move) {
    return Reference.play(board.withRules(board.rules().withGravity(Gravity.NONE)), move)
        .withRules(board.rules());
  }

  private static Multiset<Cell> contents(Board board) {
    return HashMultiset.create(Lists.transform(Reshape.cells(board), board::cellAt));
  }

  private static List<List<Cell>> packedRows(Board board) {
    return Lists.partition(Reshape.cells(board), board.cols()).stream()
        .map(
            row ->
                row.stream().map(board::cellAt).filter(cell -> !cell.equals(Cell.empty())).toList())
        .toList();
  }
}
