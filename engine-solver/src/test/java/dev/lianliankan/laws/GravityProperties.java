package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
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
    return Generators.boards().filter(Moves::exists);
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
    assertThat(after.faceCounts()).isEqualTo(unfallen(board, move).build().faceCounts());
    assertThat(Reshape.cells(board)).allMatch(cell -> board.isWall(cell) == after.isWall(cell));
  }

  @Property(seed = "3")
  void gravityKeepsOrder(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    Board before = unfallen(board, move).build();
    Board after = play(board, move).board();
    switch (board.rules().gravity()) {
      case LEFT, RIGHT, SPLIT_HORIZONTAL, GATHER_HORIZONTAL, SHEAR_HORIZONTAL ->
          assertThat(rowsWithoutGaps(after)).isEqualTo(rowsWithoutGaps(before));
      case DOWN, UP, SPLIT_VERTICAL, GATHER_VERTICAL, SHEAR_VERTICAL ->
          assertThat(rowsWithoutGaps(Reshape.rotated(after)))
              .isEqualTo(rowsWithoutGaps(Reshape.rotated(before)));
      case NONE -> assertThat(after).isEqualTo(before);
      case OUTWARD, INWARD -> Assume.that(false);
    }
  }

  @Property(seed = "4")
  void theFallsTellWhereEveryTileWent(@ForAll("playable") Board board, @ForAll Random random) {
    Move move = Games.anyMove(board, random);
    Play play = play(board, move);
    BoardBuilder view = unfallen(board, move);
    play.falls().forEach(fall -> view.empty(fall.from().row(), fall.from().col()));
    play.falls().forEach(fall -> view.tile(fall.to().row(), fall.to().col(), fall.face()));
    assertThat(view.build()).isEqualTo(play.board());
    assertThat(play.falls()).isEqualTo(Reference.falls(board, move));
  }

  private static Play play(Board board, Move move) {
    Play play = Moves.play(board, move);
    Coverage.requireWalls(board);
    Coverage.requireWide(board);
    for (Gravity gravity : Gravity.values()) {
      Coverage.require(
          gravity.keyword(),
          board.rules().gravity() == gravity
              && (gravity == Gravity.NONE || !play.falls().isEmpty()));
    }
    return play;
  }

  private static BoardBuilder unfallen(Board board, Move move) {
    return board.toBuilder()
        .empty(move.first().row(), move.first().col())
        .empty(move.second().row(), move.second().col());
  }

  private static List<List<String>> rowsWithoutGaps(Board board) {
    return Stream.of(board.toStrings())
        .map(row -> Stream.of(row).filter(cell -> !cell.equals(".")).toList())
        .toList();
  }
}
