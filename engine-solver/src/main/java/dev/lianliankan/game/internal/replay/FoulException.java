package dev.lianliankan.game.internal.replay;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.game.Foul;
import dev.lianliankan.game.Ruling;
import dev.lianliankan.game.Veto;
import dev.lianliankan.game.internal.session.VetoException;
import org.jspecify.annotations.Nullable;

/** Carries a foul from the check that finds it to the {@link Ruling}. */
public final class FoulException extends Exception {
  private static final long serialVersionUID = 1;

  public final Foul foul;
  public final @Nullable Veto veto;
  public final String clause;

  FoulException(Foul foul, String clause) {
    this(foul, null, clause);
  }

  FoulException(VetoException vetoed) {
    this(Foul.ILLEGAL_ACTION, vetoed.veto, requireNonNull(vetoed.getMessage()));
  }

  private FoulException(Foul foul, @Nullable Veto veto, String clause) {
    super(clause, null, false, false);
    this.foul = foul;
    this.veto = veto;
    this.clause = clause;
  }

  static void unless(boolean fair, Foul foul, String clause) throws FoulException {
    if (!fair) {
      throw new FoulException(foul, clause);
    }
  }
}
