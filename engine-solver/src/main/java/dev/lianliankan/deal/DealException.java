package dev.lianliankan.deal;

/** Says that a {@link Dealer}'s settings cannot be dealt, and why, in a sentence for people. */
public final class DealException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why there is no deal. More reasons may be added, so give a {@code switch} a default. */
  public enum Reason {
    /** The layout has an odd number of places. */
    ODD_PLACES,
    /** More tiles were asked for than the layout has places. */
    TOO_FEW_PLACES,
    /** More faces were asked for than there are pairs. */
    TOO_MANY_FACES,
    /** More faces were asked for than the given faces or words supply. */
    TOO_FEW_FACES,
    /** The exact tiles do not fall into matching pairs, or not into as many as were asked for. */
    UNPAIRED_TILES,
    /** Walls shut in an odd number of places, such as a single one. */
    WALLED_IN,
    /** The board is too large to rate by random games, which a difficulty needs. */
    TOO_LARGE_TO_RATE,
    /** Every attempt stranded some tiles. A deal may exist all the same. */
    NOT_FOUND,
    /** The thread was interrupted. Its flag stays set. */
    INTERRUPTED
  }

  /** Why there is no deal. */
  private final Reason reason;

  DealException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns why there is no deal. */
  public Reason reason() {
    return reason;
  }
}
