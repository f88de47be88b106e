package dev.lianliankan.search;

import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The verdicts of a {@link Survey}. Immutable and thread-safe; every method is constant time. */
@Immutable
public final class SurveyResult {
  private final long deals;
  private final long solvable;
  private final long unsolvable;
  private final long checked;

  SurveyResult(long deals, long solvable, long unsolvable, long checked) {
    this.checked = checked;
    this.deals = deals;
    this.solvable = solvable;
    this.unsolvable = unsolvable;
  }

  /** Returns how many deals were asked for. */
  public long deals() {
    return deals;
  }

  /** Returns how many were solved. */
  public long solvable() {
    return solvable;
  }

  /** Returns how many were proved unsolvable. */
  public long unsolvable() {
    return unsolvable;
  }

  /** Returns how many were left undecided, by the budget or by an interrupt. */
  public long unknown() {
    return deals - solvable - unsolvable;
  }

  /** Returns how many verdicts passed their {@linkplain Survey#withChecks check}. */
  public long checked() {
    return checked;
  }

  /** Returns the share of all deals that were solved, with its confidence interval. */
  public WinRate solvableShare() {
    return WinRate.of(solvable, deals);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SurveyResult that
        && deals == that.deals
        && solvable == that.solvable
        && unsolvable == that.unsolvable
        && checked == that.checked;
  }

  @Override
  public int hashCode() {
    return Objects.hash(deals, solvable, unsolvable, checked);
  }

  @Override
  public String toString() {
    return solvable
        + " solvable, "
        + unsolvable
        + " unsolvable, "
        + unknown()
        + " unknown"
        + (checked == 0 ? "" : ", " + checked + " checked");
  }
}
