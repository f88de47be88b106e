package dev.lianliankan.deal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.errorprone.annotations.Immutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How hard a board should be: its <em>looks</em>, its <em>win rate</em>, or both. Looks is how many
 * tiles a random player inspects to find a move, and the win rate how often that player clears the
 * board. They are models, not measured on people. A board meets a target if it is within 15% of the
 * looks and 0.08 of the win rate.
 *
 * <p>The dealer does not make a board easy by filling it with <em>twins</em>, which are matching
 * tiles side by side. A board gets about as many as chance gives. If it stays too hard, it gets up
 * to 2.5 times as many and two more, and past that the dealer reports a {@link Miss}. Rules that
 * force twins, such as a turn limit of 0, raise that bound to what a deal without a target has.
 *
 * <p>People take near pairs first, which can be a trap under gravity. So where a target allows no
 * win rate under 70%, a second simulated player, who takes the nearest of several random moves,
 * must win too: at most 0.08 less often than the lowest rate of the target.
 *
 * <p>Immutable and thread-safe; every method takes constant time.
 */
@Immutable
public final class Target {
  /** The effort that a target starts with, and the most that it may have. */
  public static final int MAX_EFFORT = 50_000;

  private static final Target NONE =
      new Target(
          OptionalDouble.empty(), OptionalDouble.empty(), Optional.empty(), false, MAX_EFFORT);

  @Immutable
  private record Fields(
      OptionalDouble looks,
      OptionalDouble winRate,
      Optional<Difficulty> difficulty,
      boolean allowsEasier,
      int effort) {}

  private final Fields fields;

  private Target(
      OptionalDouble looks,
      OptionalDouble winRate,
      Optional<Difficulty> difficulty,
      boolean allowsEasier,
      int effort) {
    fields = new Fields(looks, winRate, difficulty, allowsEasier, effort);
  }

  /** Returns the target of so many looks. See {@link #withLooks}. */
  public static Target ofLooks(double looks) {
    return NONE.withLooks(looks);
  }

  /** Returns the target of this win rate. See {@link #withWinRate}. */
  public static Target ofWinRate(double winRate) {
    return NONE.withWinRate(winRate);
  }

  /** Returns the target of any win rate in a band. */
  public static Target of(Difficulty difficulty) {
    return NONE.withDifficulty(difficulty);
  }

  /**
   * Returns this target with so many looks. A plain 10 x 14 board of 20 faces has about 3.5, and
   * can be steered past 10. With 35 faces it reaches about 18, and with 4 faces not even 2. A 100 x
   * 100 board of 100 faces reaches about 26.
   *
   * @throws IllegalArgumentException unless the number is finite and at least 1
   */
  public Target withLooks(double looks) {
    checkArgument(
        looks >= 1 && looks < Double.POSITIVE_INFINITY,
        "The looks must be 1 or more, not %s.",
        looks);
    return new Target(OptionalDouble.of(looks), winRate(), difficulty(), allowsEasier(), effort());
  }

  /**
   * Returns this target with a win rate, in place of any band. The board can be won even at 0.
   *
   * @throws IllegalArgumentException unless it is from 0 to 1
   */
  public Target withWinRate(double winRate) {
    checkArgument(
        winRate >= 0 && winRate <= 1, "The win rate must be from 0 to 1, not %s.", winRate);
    return new Target(
        looks(), OptionalDouble.of(Math.abs(winRate)), Optional.empty(), allowsEasier(), effort());
  }

  /** Returns this target with a band of win rates, in place of any single one. */
  public Target withDifficulty(Difficulty difficulty) {
    return new Target(
        looks(), OptionalDouble.empty(), Optional.of(difficulty), allowsEasier(), effort());
  }

  /** Returns this target, met also by fewer looks and by a higher win rate. */
  public Target orEasier() {
    return new Target(looks(), winRate(), difficulty(), true, effort());
  }

  /**
   * Returns this target with less work allowed, counted in random games on a 10 x 14 board. A game
   * on a larger board, or under slower rules, counts for more. Past 10,000 cells, the work that is
   * allowed for looks grows with the cells. When the work is spent, the nearest board is given. So
   * the effort is part of what decides a seed's board.
   *
   * @throws IllegalArgumentException unless it is from 1 to {@link #MAX_EFFORT}
   */
  public Target withEffort(int games) {
    checkArgument(
        games >= 1 && games <= MAX_EFFORT,
        "The effort must be from 1 to %s games, not %s.",
        MAX_EFFORT,
        games);
    return new Target(looks(), winRate(), difficulty(), allowsEasier(), games);
  }

  /** Returns the looks, if they were set. */
  public OptionalDouble looks() {
    return fields.looks();
  }

  /** Returns the win rate, if one was set as a number. */
  public OptionalDouble winRate() {
    return fields.winRate();
  }

  /** Returns the band of win rates, if one was set. */
  public Optional<Difficulty> difficulty() {
    return fields.difficulty();
  }

  /** Returns whether an easier board meets this target too. */
  public boolean allowsEasier() {
    return fields.allowsEasier();
  }

  /** Returns the bound on the work. */
  public int effort() {
    return fields.effort();
  }

  /**
   * Returns whether a board with these figures meets this target. One that was not set is ignored.
   */
  public boolean isMetBy(double looks, double winRate) {
    Range ofLooks = Range.ofLooks(this);
    Range ofWinRate = Range.ofWinRate(this);
    return (ofLooks.isAny() || ofLooks.contains(looks))
        && (ofWinRate.isAny() || ofWinRate.contains(winRate));
  }

  /** As in "4.5 looks and a win rate of 30%". */
  static String figures(OptionalDouble looks, OptionalDouble winRate) {
    List<String> parts = new ArrayList<>();
    looks.ifPresent(value -> parts.add(tenths(value) + " looks"));
    winRate.ifPresent(value -> parts.add("a win rate of " + tenths(100 * value) + "%"));
    return Joiner.on(" and ").join(parts);
  }

  private static String tenths(double value) {
    long tenths = Math.round(10 * value);
    return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Target that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return figures(looks(), winRate())
        + difficulty().map(band -> (looks().isPresent() ? " and " : "") + band.keyword()).orElse("")
        + (allowsEasier() ? ", or easier" : "")
        + (effort() == MAX_EFFORT ? "" : ", within " + effort() + " games");
  }
}
