package dev.lianliankan.deal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.internal.Meter;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Deals boards that can be won, each with its solution.
 *
 * <p>By default it fills every place under the classic rules, four tiles to a face, with the faces
 * 1, 2, 3 and so on. <em>Which</em> faces is set by {@link #withFaces} or {@link #withWords}, and
 * <em>how many</em> of them by {@link #withFaceCount} or {@link #withTilesPerFace}; of each two,
 * the last one called holds. {@link #withTiles} settles both, and goes with none of them. Immutable
 * and thread-safe; a {@code with} method takes time linear in its argument.
 */
@Immutable
public final class Dealer {
  private static final int TRADITIONAL_SIDE = 20;
  private static final int TRADITIONAL_PAIRS = 140;

  @Immutable
  private record Fields(
      Layout layout,
      PieceCounts pieces,
      Rules rules,
      Optional<Target> target,
      TileChoice tiles,
      OptionalInt pairs) {}

  private final Fields fields;

  private Dealer(
      Layout layout,
      Rules rules,
      TileChoice tiles,
      OptionalInt pairs,
      PieceCounts pieces,
      Optional<Target> target) {
    fields = new Fields(checkNotNull(layout), pieces, checkNotNull(rules), target, tiles, pairs);
  }

  /**
   * Returns the dealer for a full rectangle.
   *
   * @throws IllegalArgumentException unless both sides are from 1 to {@link Board#MAX_SIDE}
   */
  public static Dealer of(int rows, int cols) {
    return of(Layout.rectangle(rows, cols));
  }

  /**
   * Returns the dealer for any shape, whose own pieces stay. Under gravity, see {@link
   * Layout#heldAgainst}.
   */
  public static Dealer of(Layout layout) {
    return new Dealer(
        layout,
        Rules.classic(),
        TileChoice.NUMBERED,
        OptionalInt.empty(),
        PieceCounts.NONE,
        Optional.empty());
  }

  /**
   * Returns the dealer of the traditional console game: 140 pairs of the faces A to J, scattered
   * over the four quarters of 20 x 20. The two middle rows and columns stay empty.
   */
  public static Dealer traditional() {
    int[][] mask = new int[TRADITIONAL_SIDE][TRADITIONAL_SIDE];
    for (int row = 0; row < TRADITIONAL_SIDE; row++) {
      for (int col = 0; col < TRADITIONAL_SIDE; col++) {
        mask[row][col] = isAisle(row) || isAisle(col) ? 0 : 1;
      }
    }
    return of(Layout.fromMask(mask))
        .withFaces(
            Lists.transform(Lists.charactersOf("ABCDEFGHIJ"), letter -> Face.of(letter.toString())))
        .withPairs(TRADITIONAL_PAIRS);
  }

  private static boolean isAisle(int line) {
    return line == TRADITIONAL_SIDE / 2 - 1 || line == TRADITIONAL_SIDE / 2;
  }

  /**
   * Returns this dealer under other rules. If they have groups or pairs, those faces are used
   * before the numbered ones, and two faces of a pair count as one.
   */
  public Dealer withRules(Rules rules) {
    return new Dealer(layout(), rules, tileChoice(), pairs(), pieces(), target());
  }

  /**
   * Returns this dealer with so many faces, over which the pairs are spread as evenly as they go.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  public Dealer withFaceCount(int faces) {
    checkArgument(faces >= 1, "A deal needs at least one face, not %s.", faces);
    return with(tileChoice().withFaceCount(faces));
  }

  /**
   * Returns this dealer with so many tiles to a face. Pairs left over go to the first faces.
   *
   * @throws IllegalArgumentException unless the number is even and positive
   */
  public Dealer withTilesPerFace(int tiles) {
    checkArgument(
        tiles >= 2 && tiles % 2 == 0, "The tiles to a face must be 2, 4, 6, ..., not %s.", tiles);
    return with(tileChoice().withTilesPerFace(tiles));
  }

  /**
   * Returns this dealer with a game's own faces, over which the pairs are spread as evenly as they
   * go. If there are more than the deal needs, the seed chooses. A face on one side of a pair rule
   * is dealt with one from the other side.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  public Dealer withFaces(List<Face> faces) {
    checkArgument(!faces.isEmpty(), "A deal needs at least one face.");
    return with(tileChoice().withFaces(faces));
  }

  /** Like {@link #withFaces}, with the faces of a game's own sprite ids. */
  public Dealer withFaceIds(int... ids) {
    return withFaces(Arrays.stream(ids).mapToObj(Face::of).collect(Collectors.toList()));
  }

  /**
   * Returns this dealer with exactly these tiles, one for each element. If they are fewer than the
   * places, they are scattered.
   *
   * @throws IllegalStateException from this method or the other, if faces, words or their number
   *     are set too
   */
  public Dealer withTiles(List<Face> tiles) {
    return with(tileChoice().withTiles(tiles));
  }

  /**
   * Returns this dealer with words for faces. The pairs are spread evenly over the lines; if there
   * are more lines than pairs, the seed chooses. The board's matching is made from the lines that
   * it uses, in place of that of the rules. Lines that share a word appear together only where
   * every pair that they would accept is on the list, and every listed pair of their words is
   * accepted.
   */
  public Dealer withWords(WordList words) {
    return with(tileChoice().withWords(words));
  }

  private Dealer with(TileChoice tiles) {
    return new Dealer(layout(), rules(), tiles, pairs(), pieces(), target());
  }

  private Dealer with(PieceCounts pieces) {
    return new Dealer(layout(), rules(), tileChoice(), pairs(), pieces, target());
  }

  /**
   * Returns this dealer with only so many pairs, scattered over the places.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withPairs(int pairs) {
    checkArgument(pairs >= 0, "The pairs must be 0 or more, not %s.", pairs);
    return new Dealer(layout(), rules(), tileChoice(), OptionalInt.of(pairs), pieces(), target());
  }

  /**
   * Returns this dealer with one layer of ice on so many more cells, which the seed chooses. All of
   * the ice thaws in the deal's solution.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withIce(int cells) {
    return with(new PieceCounts(cells, crates(), stones(), stacks()));
  }

  /**
   * Returns this dealer with crates of one layer in place of so many tiles. Crates and stones stand
   * among tiles, and apart from each other while there is room. On boards up to about 128 x 128,
   * the dealer prefers a solution that breaks every crate and, with sliding, uses a slide.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withCrates(int cells) {
    return with(new PieceCounts(ice(), cells, stones(), stacks()));
  }

  /**
   * Returns this dealer with stones in place of so many tiles.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withStones(int cells) {
    return with(new PieceCounts(ice(), crates(), cells, stacks()));
  }

  /**
   * Returns this dealer with a second tile on so many cells. The tiles in all must be even.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withStacks(int cells) {
    return with(new PieceCounts(ice(), crates(), stones(), cells));
  }

  /**
   * Returns this dealer steering toward a target, in place of any earlier one. On 10 x 14 that
   * takes the time of some hundreds of random games for looks, and some thousands for a win rate.
   * It is bounded by {@link Target#effort}; see {@link Deal#miss}. Looks can be set at any size.
   */
  public Dealer withTarget(Target target) {
    return new Dealer(layout(), rules(), tileChoice(), pairs(), pieces(), Optional.of(target));
  }

  /** Returns {@code withTarget(Target.of(difficulty))}. */
  public Dealer withDifficulty(Difficulty difficulty) {
    return withTarget(Target.of(difficulty));
  }

  /** Returns the shape that it fills. */
  public Layout layout() {
    return fields.layout();
  }

  /** Returns the rules that it deals under. */
  public Rules rules() {
    return fields.rules();
  }

  /** Returns the number of faces, if {@link #withFaceCount} set it. */
  public OptionalInt faceCount() {
    return tileChoice().faceCount();
  }

  /** Returns the tiles to a face, if {@link #withTilesPerFace} set them. */
  public OptionalInt tilesPerFace() {
    return tileChoice().tilesPerFace();
  }

  /** Returns the game's own faces, each once, if they were given. */
  public Optional<List<Face>> faces() {
    return tileChoice().givenFaces();
  }

  /** Returns the exact tiles, if they were given. */
  public Optional<List<Face>> tiles() {
    return tileChoice().tiles();
  }

  /** Returns the words, if they were given. */
  public Optional<WordList> words() {
    return tileChoice().wordList();
  }

  /** Returns the number of pairs, if {@link #withPairs} set it. */
  public OptionalInt pairs() {
    return fields.pairs();
  }

  /** Returns how many cells get ice, beside those of the layout. */
  public int ice() {
    return pieces().ice();
  }

  /** Returns how many cells get a crate, beside those of the layout. */
  public int crates() {
    return pieces().crates();
  }

  /** Returns how many cells get a stone, beside those of the layout. */
  public int stones() {
    return pieces().stones();
  }

  /** Returns how many cells get a second tile, beside the stacks of the layout. */
  public int stacks() {
    return pieces().stacks();
  }

  /** Returns the target, if there is one. A difficulty is given as the target of its band. */
  public Optional<Target> target() {
    return fields.target();
  }

  TileChoice tileChoice() {
    return fields.tiles();
  }

  PieceCounts pieces() {
    return fields.pieces();
  }

  /**
   * Returns how many tiles each deal has, without dealing. On a rectangle it takes constant time.
   *
   * @throws DealException if the tiles and pieces do not fit the places
   */
  public int tileCount() {
    int places = layout().placeCount();
    boolean plain = !layout().toBoard().hasPieces();
    int free = plain ? places : PiecePlacer.singleTiles(layout().toBoard()).length;
    int openStacks = plain ? 0 : Storage.grid(layout().toBoard()).choosableCount() - free;
    int tiles = 2 * tileChoice().pairsOn(pieces().capacity(places, free), pairs());
    pieces().requireTiles(tiles, tiles - (places - free), openStacks);
    return tiles;
  }

  /**
   * Returns how many tiles of each of these faces a seed's deal has, without dealing. On a
   * rectangle the time does not grow with the cells. With no faces, it only checks the settings.
   *
   * @throws DealException whenever {@link #dealPlain} would
   */
  public Map<Face, Integer> countTiles(Collection<Face> faces, long seed) {
    return tileChoice().count(faces, tileCount() / 2, rules(), new SplitMix(seed));
  }

  /**
   * Deals the board for a seed. Without a difficulty or a target, time and memory are about linear
   * in the cells; under gravity each move of the solution also costs the tiles that it shifts.
   *
   * @throws DealException if these settings cannot be dealt, which is found within a fixed number
   *     of attempts, or if the thread is interrupted
   */
  public Deal deal(long seed) {
    return deal(seed, Meter.unlimited());
  }

  /**
   * Like {@link #deal(long)}, but gives up when a time has passed. The clock never chooses the
   * board: this gives the seed's one board, or none.
   *
   * @throws DealException also with the reason {@code OUT_OF_TIME}
   * @throws IllegalArgumentException if the time is negative
   */
  public Deal deal(long seed, Duration limit) {
    checkArgument(!limit.isNegative(), "The time must be 0 or more, not %s.", limit);
    boolean fits = limit.compareTo(Duration.ofNanos(Meter.NO_LIMIT)) < 0;
    return deal(seed, new Meter(Meter.NO_LIMIT, fits ? limit.toNanos() : Meter.NO_LIMIT));
  }

  /**
   * Deals a board for a level with house rules. The solution wins under them, by the goal if there
   * is one. A level whose tiles refill and that has no goal gets a board with a legal move, and no
   * moves as its solution. Without house rules this is {@link #deal(long)}; with them, the time
   * grows with the cells times the tiles. A target is measured by random games under the rules.
   * Those cost more of its effort, so a win rate is missed more often.
   *
   * @param start gives the level's first situation on a board, as {@code Level.start} does
   * @throws DealException as {@link #deal(long)} does
   */
  public Deal deal(long seed, Function<Board, Situation> start) {
    return DealException.whenStopped(
        () -> new Dealing(this, seed, Meter.unlimited()).solvable(start));
  }

  private Deal deal(long seed, Meter meter) {
    return DealException.whenStopped(() -> new Dealing(this, seed, meter).solvable());
  }

  /**
   * Deals plainly, with no promise that the board can be won and no regard to a difficulty or a
   * target. Linear in the cells.
   *
   * @throws DealException if the tiles and pieces do not fit the places
   */
  public Board dealPlain(long seed) {
    return DealException.whenStopped(() -> new Dealing(this, seed, Meter.unlimited()).plain());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dealer that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return ("dealer for " + layout().rows() + " x " + layout().cols() + ", " + tileChoice())
        + (pairs().isPresent() ? ", " + pairs().getAsInt() + " pairs" : "")
        + (pieces().equals(PieceCounts.NONE) ? "" : ", " + pieces())
        + target().map(target -> ", " + target).orElse("")
        + (", " + rules());
  }
}
