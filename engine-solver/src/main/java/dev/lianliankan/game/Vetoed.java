package dev.lianliankan.game;

import dev.lianliankan.path.Refusal;
import org.jspecify.annotations.Nullable;

/** Carries a refusal from the rule that gives it to the answer that reports it. */
final class Vetoed extends Exception {
  private static final long serialVersionUID = 1;

  final Veto veto;
  final @Nullable Refusal refusal;

  Vetoed(Veto veto) {
    this(veto, null);
  }

  Vetoed(Refusal refusal) {
    this(Veto.ILLEGAL_MOVE, refusal);
  }

  private Vetoed(Veto veto, @Nullable Refusal refusal) {
    super(refusal == null ? veto.description() : refusal.description(), null, false, false);
    this.veto = veto;
    this.refusal = refusal;
  }

  static void unless(boolean allowed, Veto veto) throws Vetoed {
    if (!allowed) {
      throw new Vetoed(veto);
    }
  }
}
