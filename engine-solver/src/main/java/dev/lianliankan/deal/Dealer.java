package dev.lianliankan.deal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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
  private static final int ALL_PLACES = -1;

  private final Layout layout;
  private final Rules rules;
  private final Supply supply;
  private final int pairs;
  private final @Nullable Difficulty difficulty;

  private Dealer(
      Layout layout, Rules rules, Supply supply, int pairs, @Nullable Difficulty difficulty) {
    this.layout = checkNotNull(layout);
    this.rules = checkNotNull(rules);
    this.supply = supply;
    this.pairs = pairs;
    this.difficulty = difficulty;
  }

  /**
   * Returns the dealer for a full rectangle, in time linear in its cells.
   *
   * @throws IllegalArgumentException unless both sides are from 1 to {@link Board#MAX_SIDE}
   */
  public static Dealer of(int rows, int cols) {
    return of(Layout.rectangle(rows, cols));
  }

  /** Returns the dealer for any shape. Under gravity, see {@link Layout#heldAgainst}. */
  public static Dealer of(Layout layout) {
    return new Dealer(layout, Rules.classic(), Supply.NUMBERED, ALL_PLACES, null);
  }

  /**
   * Returns this dealer under other rules. If they have groups or pairs, those faces are used
   * before the numbered ones, and two faces of a pair count as one.
   */
  public Dealer withRules(Rules rules) {
    return new Dealer(layout, rules, supply, pairs, difficulty);
  }

  /**
   * Returns this dealer with so many faces, over which the pairs are spread as evenly as they go.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  public Dealer withFaceCount(int faces) {
    checkArgument(faces >= 1, "A deal needs at least one face, not %s.", faces);
    return with(supply.withFaceCount(faces));
  }

  /**
   * Returns this dealer with so many tiles to a face. Pairs left over go to the first faces.
   *
   * @throws IllegalArgumentException unless the number is even and positive
   */
  public Dealer withTilesPerFace(int tiles) {
    checkArgument(
        tiles >= 2 && tiles % 2 == 0, "The tiles to a face must be 2, 4, 6, ..., not %s.", tiles);
    return with(supply.withTilesPerFace(tiles));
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
    return with(supply.withFaces(faces));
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
    return with(supply.withTiles(tiles));
  }

  /**
   * Returns this dealer with words for faces. The pairs are spread evenly over the lines; if there
   * are more lines than pairs, the seed chooses. The board's matching is made from the lines that
   * it uses, in place of that of the rules. Lines that share a word appear together only where
   * every pair that they would accept is on the list, and every listed pair of their words is
   * accepted.
   */
  public Dealer withWords(WordList words) {
    return with(supply.withWords(words));
  }

  private Dealer with(Supply supply) {
    return new Dealer(layout, rules, supply, pairs, difficulty);
  }

  /**
   * Returns this dealer with only so many pairs, scattered over the places.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Dealer withPairs(int pairs) {
    checkArgument(pairs >= 0, "The pairs must be 0 or more, not %s.", pairs);
    return new Dealer(layout, rules, supply, pairs, difficulty);
  }

  /**
   * Returns this dealer aiming at a difficulty. That takes thousands of random games: typically
   * under half a second on 8 x 18, and some seconds where the band cannot be reached; see {@link
   * Deal#meetsDifficulty}. The cells times the pairs may be up to 3,200,000, as on a full 50 x 50.
   */
  public Dealer withDifficulty(Difficulty difficulty) {
    return new Dealer(layout, rules, supply, pairs, checkNotNull(difficulty));
  }

  /**
   * Deals the board for a seed. Under the classic rules, time and memory are about linear in the
   * cells; under gravity each move of the solution also costs the tiles that it shifts.
   *
   * @throws DealException if these settings cannot be dealt, which is found within a fixed number
   *     of attempts, or if the thread is interrupted
   */
  public Deal deal(long seed) {
    SplitMix random = new SplitMix(seed);
    Arranger arranger = arranger(random);
    arranger.requireNotWalledIn();
    try {
      if (difficulty != null) {
        return new DifficultySearch(arranger, difficulty, random).run(seed);
      }
      Solution solution = arranger.solvable();
      if (solution == null) {
        throw Arranger.notFound();
      }
      return new Deal(solution, seed, null, /* meetsDifficulty= */ true);
    } catch (Meter.Spent interrupted) {
      throw new DealException(Reason.INTERRUPTED, "The deal was interrupted.");
    }
  }

  /**
   * Deals plainly, with no promise that the board can be won and no regard to a difficulty. Linear
   * in the cells.
   *
   * @throws DealException if the tiles do not fit the places
   */
  public Board dealPlain(long seed) {
    return arranger(new SplitMix(seed)).plain();
  }

  private Arranger arranger(SplitMix random) {
    return new Arranger(layout.toBoard(), supply.stock(pairCount(), rules, random), random);
  }

  private int pairCount() {
    int places = layout.placeCount();
    int count = pairs != ALL_PLACES ? pairs : supply.ownPairs().orElse(ALL_PLACES);
    if (count == ALL_PLACES && places % 2 != 0) {
      throw new DealException(
          Reason.ODD_PLACES,
          "An odd number of places, " + places + ", cannot be filled with pairs.");
    }
    if (count > places / 2) {
      throw new DealException(
          Reason.TOO_FEW_PLACES, count + " pairs do not fit on " + places + " places.");
    }
    return count == ALL_PLACES ? places / 2 : count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dealer that
        && pairs == that.pairs
        && difficulty == that.difficulty
        && rules.equals(that.rules)
        && supply.equals(that.supply)
        && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(layout, rules, supply, pairs, difficulty);
  }

  @Override
  public String toString() {
    return ("dealer for " + layout.rows() + " x " + layout.cols() + ", " + supply)
        + (pairs == ALL_PLACES ? "" : ", " + pairs + " pairs")
        + (difficulty == null ? "" : ", " + difficulty.keyword())
        + (", " + rules);
  }
}
