package dev.lianliankan.game;

import dev.lianliankan.core.Move;
import dev.lianliankan.path.Refusal;
import org.jspecify.annotations.Nullable;

/** Carries a refusal from the rule that gives it to the answer that reports it. */
final class Vetoed extends Exception {
  private static final long serialVersionUID = 1;

  final Veto veto;
  final @Nullable Refusal refusal;
  final transient @Nullable Move move;

  Vetoed(Veto veto) {
    this(veto, null, null);
  }

  Vetoed(Refusal refusal) {
    this(Veto.ILLEGAL_MOVE, refusal, null);
  }

  Vetoed(Refusal refusal, Move move) {
    this(Veto.ILLEGAL_MOVE, refusal, move);
  }

  private Vetoed(Veto veto, @Nullable Refusal refusal, @Nullable Move move) {
    super(refusal == null ? veto.description() : refusal.description(), null, false, false);
    this.veto = veto;
    this.refusal = refusal;
    this.move = move;
  }

  static void unless(boolean allowed, Veto veto) throws Vetoed {
    if (!allowed) {
      throw new Vetoed(veto);
    }
  }
}
