package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Removal;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.internal.state.Rearrangement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the tiles moved between two neighbouring positions. */
@Immutable
final class Motion {
  final @Nullable Move move;
  final @Nullable LinkPath path;
  final ImmutableList<TileShift> falls;
  final boolean shuffled;
  final ImmutableList<TileShift> shifts;

  /** The board between the falls and the shuffle. */
  final Board settled;

  private Motion(
      @Nullable Move move,
      @Nullable LinkPath path,
      List<TileShift> falls,
      Board settled,
      @Nullable List<TileShift> shifts) {
    this.move = move;
    this.path = path;
    this.falls = ImmutableList.copyOf(falls);
    this.settled = settled;
    this.shuffled = shifts != null;
    this.shifts = shifts == null ? ImmutableList.of() : ImmutableList.copyOf(shifts);
  }

  static Motion none(Board board) {
    return new Motion(null, null, ImmutableList.of(), board, null);
  }

  /** No motion, but a move to point at, with its path if it is legal. */
  static Motion pointingAt(Board board, Move move) {
    return new Motion(move, Moves.path(board, move).orElse(null), ImmutableList.of(), board, null);
  }

  static Motion shuffle(Board before, Board after) {
    return new Motion(null, null, ImmutableList.of(), before, Rearrangement.between(before, after));
  }

  /** The way to a frame from the one before it. */
  static Motion into(Frame frame) {
    Board before = requireNonNull(frame.previous).board;
    if (frame.move == null) {
      return shuffle(before, frame.board);
    }
    Removal removal = before.removeUnchecked(frame.move);
    Board settled = removal.board();
    List<TileShift> shifts = frame.shuffled ? Rearrangement.between(settled, frame.board) : null;
    return new Motion(frame.move, frame.path, removal.falls(), settled, shifts);
  }

  Motion reversed() {
    return new Motion(move, path, reversed(falls), settled, shuffled ? reversed(shifts) : null);
  }

  private static List<TileShift> reversed(List<TileShift> shifts) {
    return Lists.transform(shifts, shift -> TileShift.of(shift.face(), shift.to(), shift.from()));
  }
}
