package dev.lianliankan.game;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position, with all that undo restores and how the game got there. The rules set the fields of a
 * fresh {@link #copy} or {@link #next}; once it is in a session, none is written again.
 */
final class Frame {
  /** The position before this one; null at the start of a level. */
  final @Nullable Frame previous;

  final Board board;
  final boolean stuck;

  /** The pair that left on the way here. */
  @Nullable Move move;

  /** Its path; null for a bomb. */
  @Nullable LinkPath path;

  /** Whether the way here ended in a shuffle. */
  boolean shuffled;

  boolean noShuffleExists;

  /** The latest solution of this position or an earlier one. It may have no moves. */
  Solution known;

  long points;
  int shufflesUsed;
  int streak;
  long lastPairTime;

  private volatile @Nullable List<Move> moves;

  Frame(Solution start) {
    this(null, start.board(), Moves.isStuck(start.board()), start);
  }

  private Frame(@Nullable Frame previous, Board board, boolean stuck, Solution known) {
    this.previous = previous;
    this.board = board;
    this.stuck = stuck;
    this.known = known;
  }

  /** The position after this one. */
  Frame next(Board board) {
    return withTallies(new Frame(this, board, Moves.isStuck(board), known));
  }

  /** A frame to take the place of this one. */
  Frame copy() {
    Frame copy = withWayHere(new Frame(previous, board, stuck, known));
    copy.moves = moves;
    return copy;
  }

  /** The same with another board. */
  Frame copy(Board board) {
    return withWayHere(new Frame(previous, board, Moves.isStuck(board), known));
  }

  private Frame withWayHere(Frame other) {
    other.move = move;
    other.path = path;
    other.shuffled = shuffled;
    other.noShuffleExists = noShuffleExists;
    return withTallies(other);
  }

  private Frame withTallies(Frame other) {
    other.points = points;
    other.shufflesUsed = shufflesUsed;
    other.streak = streak;
    other.lastPairTime = lastPairTime;
    return other;
  }

  /** The legal moves, listed once however often a view asks. */
  List<Move> moves() {
    List<Move> listed = moves;
    if (listed == null) {
      listed = Moves.all(board);
      moves = listed;
    }
    return listed;
  }
}
