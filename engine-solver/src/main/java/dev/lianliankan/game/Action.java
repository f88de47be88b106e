package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solution;
import org.jspecify.annotations.Nullable;

/** One entry of a game's log. It holds whatever was searched for or dealt, so a replay does not. */
@Immutable
final class Action {
  /** A save names these in lower case, with hyphens. */
  enum Type {
    START,
    MOVE,
    BOMB,
    HINT,
    SOLVE,
    SHUFFLE,
    /** The finding that a stuck board has no winnable shuffle. */
    NO_SHUFFLE,
    UNDO,
    REDO,
    REWIND,
    RESTART,
    GRANT_TIME,
    GRANT_HINTS,
    GRANT_SHUFFLES,
    CONTINUE
  }

  final Type type;

  /** The milliseconds that the level's clock had run. */
  final long time;

  /** The steps of a rewind, or what was granted. */
  final long amount;

  private final @Nullable Move move;
  private final @Nullable Safety safety;
  private final @Nullable Solution deal;

  private Action(
      Type type,
      long time,
      long amount,
      @Nullable Move move,
      @Nullable Safety safety,
      @Nullable Solution deal) {
    this.type = type;
    this.time = time;
    this.amount = amount;
    this.move = move;
    this.safety = safety;
    this.deal = deal;
  }

  static Action of(Type type) {
    return of(type, 0);
  }

  static Action of(Type type, long amount) {
    return new Action(type, 0, amount, null, null, null);
  }

  static Action of(Type type, Move move) {
    return new Action(type, 0, 0, checkNotNull(move), null, null);
  }

  static Action hint(Move move, Safety safety) {
    return new Action(Type.HINT, 0, 0, move, safety, null);
  }

  Action dealing(Solution deal) {
    return new Action(type, time, amount, move, safety, deal);
  }

  Action at(long time) {
    return new Action(type, time, amount, move, safety, deal);
  }

  boolean hasBoard() {
    return type == Type.START || type == Type.SHUFFLE;
  }

  Move move() {
    return requireNonNull(move);
  }

  Safety safety() {
    return requireNonNull(safety);
  }

  /** The board that a start or a shuffle gave. */
  Solution deal() {
    return requireNonNull(deal);
  }
}
