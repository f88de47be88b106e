package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Carries a foul from the check that finds it to the {@link Ruling}. */
final class Fouled extends Exception {
  private static final long serialVersionUID = 1;

  final Foul foul;
  final @Nullable Veto veto;
  final String clause;

  Fouled(Foul foul, String clause) {
    this(foul, null, clause);
  }

  Fouled(Vetoed vetoed) {
    this(Foul.ILLEGAL_ACTION, vetoed.veto, requireNonNull(vetoed.getMessage()));
  }

  private Fouled(Foul foul, @Nullable Veto veto, String clause) {
    super(clause, null, false, false);
    this.foul = foul;
    this.veto = veto;
    this.clause = clause;
  }

  static void unless(boolean fair, Foul foul, String clause) throws Fouled {
    if (!fair) {
      throw new Fouled(foul, clause);
    }
  }
}
