package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RefusalProperties {
  private static final Set<Cell.Kind> PIECES =
      Set.of(Cell.Kind.TILES, Cell.Kind.CRATE, Cell.Kind.STONE);

  @Property(seed = "1")
  void aRefusalNamesATrueCause(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll Random random) {
    Games.requireEveryKind(board);
    for (int i = 0; i < 20; i++) {
      Move move = anyAttempt(board, random);
      Optional<Refusal> refusal = Moves.refusal(board, move);
      assertThat(refusal.isEmpty())
          .as("%s", move)
          .isEqualTo(Reference.isLegal(board, move))
          .isEqualTo(Moves.isLegal(board, move));
      assertThat(Moves.play(board, move).refusal()).isEqualTo(refusal);
      assertThat(Moves.replay(board, List.of(move)).refusal()).isEqualTo(refusal);
      for (Refusal cause : Refusal.values()) {
        Coverage.require(cause.name(), refusal.equals(Optional.of(cause)));
      }
      refusal.ifPresent(
          cause -> assertThat(holds(cause, board, move)).as("%s: %s", move, cause).isTrue());
    }
  }

  /** Mostly a near miss: two matching tiles, and for a slide a corner between them. */
  private static Move anyAttempt(Board board, Random random) {
    Position one = anyOf(board.tiles(), board, random);
    Position other = anyOf(board.tilesMatching(one), board, random);
    List<Position> corners =
        List.of(Position.of(one.row(), other.col()), Position.of(other.row(), one.col()));
    return random.nextInt(board.rules().sliding() ? 4 : 2) == 0
        ? Move.of(one, other)
        : Move.slide(one, other, anyOf(corners, board, random));
  }

  private static Position anyOf(List<Position> likely, Board board, Random random) {
    return likely.isEmpty() || random.nextInt(8) == 0
        ? Position.of(random.nextInt(board.rows() + 2) - 1, random.nextInt(board.cols() + 2) - 1)
        : likely.get(random.nextInt(likely.size()));
  }

  private static boolean holds(Refusal cause, Board board, Move move) {
    Stream<Position> ends = Stream.of(move.first(), move.second());
    Board anyTurns = board.withRules(board.rules().withTurns(Rules.ANY_TURNS));
    return switch (cause) {
      case OFF_BOARD -> !Stream.concat(ends, move.stop().stream()).allMatch(board::contains);
      case NO_TILE -> !ends.allMatch(board::hasTile);
      case SAME_CELL -> move.first().equals(move.second());
      case FROZEN -> ends.anyMatch(end -> board.hasTile(end) && board.cellAt(end).ice() > 0);
      case FACES_DIFFER ->
          !Reference.matches(
              board.rules(),
              board.faceAt(move.first()).orElseThrow(),
              board.faceAt(move.second()).orElseThrow());
      case NO_PATH ->
          move.isSlide() ? !seesPartner(board, move) : Reference.route(anyTurns, move).isEmpty();
      case TOO_MANY_TURNS -> !move.isSlide() && Reference.isLegal(anyTurns, move);
      case NO_SLIDING -> move.isSlide() && !board.rules().sliding();
      case STOP_NOT_A_CORNER -> !turnsAtStop(move);
      case PUSHER_IN_STACK -> board.cellAt(move.pusher().orElseThrow()).faces().size() > 1;
      case NOTHING_TO_PUSH ->
          !PIECES.contains(
              board.cellAt(step(move.pusher().orElseThrow(), move.stop().orElseThrow())).kind());
      case NO_ROOM -> turnsAtStop(move) && !canBeMade(board, move);
    };
  }

  private static boolean turnsAtStop(Move slide) {
    Position one = slide.first();
    Position other = slide.second();
    return one.row() != other.row()
        && one.col() != other.col()
        && List.of(Position.of(one.row(), other.col()), Position.of(other.row(), one.col()))
            .contains(slide.stop().orElseThrow());
  }

  private static boolean seesPartner(Board board, Move slide) {
    Position partner = slide.partner().orElseThrow();
    return Stream.iterate(
            step(slide.stop().orElseThrow(), partner),
            at -> !at.equals(partner),
            at -> step(at, partner))
        .map(board::cellAt)
        .allMatch(List.of(Cell.empty(), Cell.gap())::contains);
  }

  private static boolean canBeMade(Board board, Move slide) {
    try {
      return Reference.play(board, slide).tileCount() < board.tileCount();
    } catch (IllegalArgumentException noRoom) {
      return false;
    }
  }

  private static Position step(Position from, Position toward) {
    return Position.of(
        from.row() + Integer.signum(toward.row() - from.row()),
        from.col() + Integer.signum(toward.col() - from.col()));
  }
}
