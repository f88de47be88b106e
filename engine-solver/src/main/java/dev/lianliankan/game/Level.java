package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Miss;
import dev.lianliankan.deal.Target;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Quoting;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A board, fixed or dealt, and the terms it is played on. A new level has no name and no time
 * limit, unlimited hints and shuffles, and shuffles by itself when stuck. It is won by clearing the
 * board, and a wrong pair costs nothing.
 *
 * <p>Times are cut to whole milliseconds, and may be up to 365 days. A time or a number out of
 * range gives an {@link IllegalArgumentException}. Immutable and thread-safe; unless it says
 * otherwise, no method takes longer than copying the goal, the stars or the data.
 */
@Immutable
public final class Level {
  /** The number of hints, shuffles or mistakes that never runs out. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  @Immutable
  private record Fields(BoardSource source, Terms terms) {}

  private final Fields fields;

  Level(BoardSource source, Terms terms) {
    fields = new Fields(source, terms);
  }

  BoardSource source() {
    return fields.source;
  }

  Terms terms() {
    return fields.terms;
  }

  /** Returns the level that starts from this board whatever the seed. It need not be winnable. */
  public static Level of(Board board) {
    return of(Solution.of(board, ImmutableList.of()));
  }

  /** Returns the level that starts from a solution's board. Its moves speed up the hints. */
  public static Level of(Solution solution) {
    return of(BoardSource.of(DealtBoard.of(solution)));
  }

  /**
   * Returns the level that starts from a dealt board, and keeps its solution for the hints. If it
   * was dealt to a {@link Target}, a shuffle never makes moves harder to find than they were in the
   * deal.
   */
  public static Level of(Deal deal) {
    return of(BoardSource.of(DealtBoard.of(deal)));
  }

  /** Like {@link #of(Deal)}, with the board that this dealer deals from the game's seed. */
  public static Level of(Dealer dealer) {
    return of(BoardSource.of(dealer));
  }

  private static Level of(BoardSource source) {
    return new Level(source, Terms.DEFAULTS);
  }

  /** Returns this level with a name, which may be any text. */
  public Level withName(String name) {
    return with(terms().withName(checkNotNull(name)));
  }

  /** Returns this level with an {@link #id}, which may be any text but the empty one. */
  public Level withId(String id) {
    checkArgument(!id.isEmpty(), "An id cannot be empty.");
    return with(terms().withId(Optional.of(id)));
  }

  /**
   * Returns this level with its seed pinned: its board, its shuffles and the draws of its house
   * rules then come from this seed, whatever the game's is and wherever the level stands.
   */
  public Level withSeed(long seed) {
    return with(terms().withSeed(Optional.of(seed)));
  }

  /**
   * Returns this level with the board and the solution that a seed deals, and that seed pinned. It
   * plays as this one does, but starts at once, and keeps its board in every later release. A fixed
   * board is baked already. Slow.
   *
   * @throws DealException if the level cannot be dealt
   */
  public Level bake(long seed) {
    return source().dealer() == null
        ? this
        : LevelIds.kept(
            this, new Level(BoardSource.of(boardFor(seed)), terms()).withSeed(seedFor(seed)));
  }

  /** Returns this level with a countdown of at least a millisecond. */
  public Level withTimeLimit(Duration limit) {
    return with(terms().withTimeLimit(Terms.millis(limit, 1)));
  }

  /** Returns this level with no countdown. */
  public Level withoutTimeLimit() {
    return with(terms().withTimeLimit(Terms.NO_LIMIT));
  }

  /** Returns this level with extra time for each pair. A pair played again after undo has none. */
  public Level withTimePerPair(Duration extra) {
    return with(terms().withTimePerPair(Terms.millis(extra, 0)));
  }

  /** Returns this level with so many hints: 0 or more, or {@link #UNLIMITED}. */
  public Level withHints(int hints) {
    return with(terms().withHints(atLeast(0, hints, "hints")));
  }

  /** Returns this level with so many shuffles, automatic ones too, or {@link #UNLIMITED}. */
  public Level withShuffles(int shuffles) {
    return with(terms().withShuffles(atLeast(0, shuffles, "shuffles")));
  }

  /** Returns this level with another answer to being stuck. */
  public Level withWhenStuck(WhenStuck whenStuck) {
    return with(terms().withWhenStuck(checkNotNull(whenStuck)));
  }

  /**
   * Returns this level with so many tiles of a face to collect, 1 or more, beside any other faces.
   * A level with a goal is won as soon as all of it is removed, by whatever means. A board that is
   * cleared short of the goal is lost.
   */
  public Level withGoal(Face face, int tiles) {
    return with(terms().withGoal(NamedValues.with(goal(), face, atLeast(1, tiles, "tiles"))));
  }

  /**
   * Returns this level lost at the mistake of this number, 1 or more; or {@link #UNLIMITED}, to
   * count mistakes only. A mistake is a try at two tiles that could each be chosen, but make no
   * legal move. A level counts them once it has a limit or a penalty. A mistake drops the
   * selection, and undo does not take one back.
   */
  public Level withMistakeLimit(int mistakes) {
    return with(terms().withMistakeLimit(atLeast(1, mistakes, "mistakes")));
  }

  /** Returns this level taking so much off the countdown for each mistake. */
  public Level withTimePenalty(Duration time) {
    return with(terms().withTimePenalty(Terms.millis(time, 0)));
  }

  /** Returns this level taking so many points for each mistake. The score may fall below 0. */
  public Level withPointPenalty(int points) {
    return with(terms().withPointPenalty(atLeast(0, points, "points")));
  }

  /** Returns this level with or without a mistake ending the streak. */
  public Level withStreakPenalty(boolean endsStreak) {
    return with(terms().withStreakPenalty(endsStreak));
  }

  /**
   * Returns this level with a star at each of these {@linkplain GameState#levelScore scores}, which
   * must rise.
   */
  public Level withStars(long... scores) {
    ImmutableList<Long> stars = ImmutableList.copyOf(Longs.asList(scores));
    checkArgument(
        Comparators.isInStrictOrder(stars, Long::compare), "The scores must rise: %s.", stars);
    return with(terms().withStars(stars));
  }

  /**
   * Returns this level with one more built-in house rule, such as {@code "moves 20"}.
   *
   * @throws FormatException if there is no such rule, or its arguments are wrong
   */
  public Level withRule(String line) {
    return withRule(line, RuleBook.standard());
  }

  /** Like {@link #withRule(String)}, for any rule of a book. */
  public Level withRule(String line, RuleBook book) {
    return with(terms().withRules(terms().rules().plus(book.read(line))));
  }

  /** Returns this level with a text of your own under a name. Campaign files and saves keep it. */
  public Level withData(String name, String text) {
    return with(terms().withData(NamedValues.with(data(), name, text)));
  }

  private Level with(Terms terms) {
    return new Level(source(), terms);
  }

  private static int atLeast(int least, int count, String what) {
    checkArgument(count >= least, "The %s must be %s or more, not %s.", what, least, count);
    return count;
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return terms().name();
  }

  /**
   * Returns what names this level in a player's {@link Progress}. Without {@link #withId} it is the
   * name, and without a name a fingerprint of the board, which takes time linear in its cells. No
   * two levels of a {@link Campaign} have the same.
   */
  public String id() {
    return LevelIds.of(this);
  }

  /** Returns the seed, if it is {@linkplain #withSeed pinned}. */
  public OptionalLong seed() {
    return terms().seed().map(OptionalLong::of).orElse(OptionalLong.empty());
  }

  long seedFor(long offered) {
    return terms().seed().orElse(offered);
  }

  /** Returns the rows of the board, without dealing it. */
  public int rows() {
    return source().describe(Board::rows, dealer -> dealer.layout().rows());
  }

  /** Returns the columns of the board, without dealing it. */
  public int cols() {
    return source().describe(Board::cols, dealer -> dealer.layout().cols());
  }

  /** Returns the gravity of the board, without dealing it. */
  public Gravity gravity() {
    return source().describe(Board::rules, Dealer::rules).gravity();
  }

  /** Returns the dealer, unless the board is the same for every seed. */
  public Optional<Dealer> dealer() {
    return Optional.ofNullable(source().dealer());
  }

  /** Returns the target or difficulty that the dealer aims at, or that a fixed deal missed. */
  public Optional<Target> target() {
    return source().fixed() == null ? dealer().flatMap(Dealer::target) : miss().map(Miss::target);
  }

  /**
   * Returns how the {@linkplain #of(Deal) deal} missed its target, if it did. A dealer's level has
   * no board until it is played; then see {@link GameState#miss}.
   */
  public Optional<Miss> miss() {
    return Optional.ofNullable(source().fixed()).map(DealtBoard::miss);
  }

  /** Returns the time that the countdown starts from, if there is one. */
  public Optional<Duration> timeLimit() {
    long limit = terms().timeLimit();
    return limit == Terms.NO_LIMIT ? Optional.empty() : Optional.of(Duration.ofMillis(limit));
  }

  /** Returns the extra time for each pair. */
  public Duration timePerPair() {
    return Duration.ofMillis(terms().timePerPair());
  }

  /** Returns the hints that the level starts with, or {@link #UNLIMITED}. */
  public int hints() {
    return terms().hints();
  }

  /** Returns the shuffles that the level starts with, or {@link #UNLIMITED}. */
  public int shuffles() {
    return terms().shuffles();
  }

  /** Returns what happens when no move is legal. */
  public WhenStuck whenStuck() {
    return terms().whenStuck();
  }

  /** Returns the tiles to collect of each face; none if the board is to be cleared. */
  public Map<Face, Integer> goal() {
    return terms().goal();
  }

  /** Returns the number of the mistake that loses the level, if one was set. */
  public OptionalInt mistakeLimit() {
    int limit = terms().mistakeLimit();
    return limit == 0 ? OptionalInt.empty() : OptionalInt.of(limit);
  }

  /** Returns the time that a mistake costs. */
  public Duration timePenalty() {
    return Duration.ofMillis(terms().timePenalty());
  }

  /** Returns the points that a mistake costs. */
  public int pointPenalty() {
    return terms().pointPenalty();
  }

  /** Returns whether a mistake ends the streak. */
  public boolean hasStreakPenalty() {
    return terms().streakPenalty();
  }

  /** Returns the score for each star. */
  public List<Long> stars() {
    return terms().stars();
  }

  /** Returns the lines that name the house rules, in order. */
  public List<String> rules() {
    return terms().rules().lines();
  }

  /**
   * Returns the board that {@code Game.of(level, seed)} begins with, and moves that win it under
   * the level's house rules. A fixed board has only the moves that it was given. Slow if the level
   * is dealt.
   *
   * @throws DealException if the level cannot be dealt
   */
  public Solution deal(long seed) {
    return boardFor(seed).solution();
  }

  DealtBoard boardFor(long seed) {
    return source().boardFor(seedFor(seed), board -> start(board, seed));
  }

  /** Returns the situation in which this level begins on a board, for the solver or a rating. */
  public Situation start(Board board, long seed) {
    return LevelSituation.start(terms(), board, seedFor(seed));
  }

  /** Returns your own texts by name. */
  public Map<String, String> data() {
    return terms().data();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return ("level " + Quoting.show(name()) + ", " + source() + ", ") + TermsText.describe(terms());
  }
}
