package dev.lianliankan.deal.internal;

import dev.lianliankan.core.Position;
import dev.lianliankan.deal.DealException.Reason;

/** Unwinds a dealer that gives up. The public classes turn it into a {@link DealException}. */
public final class DealFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Reason reason;

  public DealFailure(Reason reason, String message) {
    super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.reason = reason;
  }

  public static DealFailure notFound() {
    return new DealFailure(
        Reason.NOT_FOUND,
        "No deal was found: under these rules, every attempt left tiles that no path joins.");
  }

  /** A failure that one place is to blame for. */
  public static DealFailure at(Reason reason, Position place, String fault) {
    return new DealFailure(
        reason,
        "The place in row "
            + (place.row() + 1)
            + ", column "
            + (place.col() + 1)
            + " (counting from 1) "
            + fault);
  }

  public Reason reason() {
    return reason;
  }
}
