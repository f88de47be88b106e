package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.internal.Quoting;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A board, fixed or dealt, and the terms it is played on. A new level has no name and no time
 * limit, unlimited hints and shuffles, and shuffles by itself when stuck.
 *
 * <p>Times are cut to whole milliseconds, and may be up to 365 days. A time or a number out of
 * range gives an {@link IllegalArgumentException}. Immutable and thread-safe; the factories, {@code
 * with} methods and accessors take constant time.
 */
@Immutable
public final class Level {
  /** The number of hints or shuffles that never runs out. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private final String name;
  final Source source;
  final Terms terms;

  Level(String name, Source source, Terms terms) {
    this.name = checkNotNull(name);
    this.source = source;
    this.terms = terms;
  }

  /** Returns the level that starts from this board whatever the seed. It need not be winnable. */
  public static Level of(Board board) {
    return of(Solution.of(board, ImmutableList.of()));
  }

  /** Returns the level that starts from a solution's board. Its moves speed up the hints. */
  public static Level of(Solution solution) {
    return new Level("", Source.fixed(solution), Terms.FREE);
  }

  /** Returns the level that starts from a dealt board, and keeps its solution for the hints. */
  public static Level of(Deal deal) {
    return of(deal.solution());
  }

  /** Returns the level whose board this dealer deals from the game's seed. */
  public static Level of(Dealer dealer) {
    return new Level("", Source.dealt(dealer, null), Terms.FREE);
  }

  /** Returns this level with a name, which may be any text. */
  public Level withName(String name) {
    return new Level(name, source, terms);
  }

  /** Returns this level with a countdown of at least a millisecond. */
  public Level withTimeLimit(Duration limit) {
    return with(terms.withLimit(Terms.millis(limit, 1)));
  }

  /** Returns this level with no countdown. */
  public Level withoutTimeLimit() {
    return with(terms.withLimit(Terms.NO_LIMIT));
  }

  /** Returns this level with extra time for each pair. A pair played again after undo has none. */
  public Level withTimePerPair(Duration extra) {
    return with(terms.withPerPair(Terms.millis(extra, 0)));
  }

  /** Returns this level with so many hints: 0 or more, or {@link #UNLIMITED}. */
  public Level withHints(int hints) {
    return with(terms.withHints(hints));
  }

  /** Returns this level with so many shuffles, automatic ones too, or {@link #UNLIMITED}. */
  public Level withShuffles(int shuffles) {
    return with(terms.withShuffles(shuffles));
  }

  /** Returns this level with another answer to being stuck. */
  public Level withWhenStuck(WhenStuck whenStuck) {
    return with(terms.withWhenStuck(whenStuck));
  }

  private Level with(Terms terms) {
    return new Level(name, source, terms);
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return name;
  }

  /** Returns the time that the countdown starts from, if there is one. */
  public Optional<Duration> timeLimit() {
    return terms.limit == Terms.NO_LIMIT
        ? Optional.empty()
        : Optional.of(Duration.ofMillis(terms.limit));
  }

  /** Returns the extra time for each pair. */
  public Duration timePerPair() {
    return Duration.ofMillis(terms.perPair);
  }

  /** Returns the hints that the level starts with, or {@link #UNLIMITED}. */
  public int hints() {
    return terms.hints;
  }

  /** Returns the shuffles that the level starts with, or {@link #UNLIMITED}. */
  public int shuffles() {
    return terms.shuffles;
  }

  /** Returns what happens when no move is legal. */
  public WhenStuck whenStuck() {
    return terms.whenStuck;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level that
        && name.equals(that.name)
        && terms.equals(that.terms)
        && source.equals(that.source);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, source, terms);
  }

  @Override
  public String toString() {
    return ("level " + Quoting.show(name) + ", " + source + ", ")
        + TermsText.format(terms).trim().replace("\n", ", ");
  }
}
