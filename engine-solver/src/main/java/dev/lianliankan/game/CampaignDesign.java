package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Target;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a campaign whose levels grow harder in waves, with a rest after each. It brings in one
 * mechanic at a time, and sets each time limit from the level's looks. Immutable and thread-safe;
 * all but {@code generate} take constant time.
 *
 * <pre>{@code
 * Campaign campaign = CampaignDesign.of(200, 24).withLargestBoard(10, 14).generate(1);
 * Files.writeString(Path.of("campaign.txt"), campaign.toText());
 * }</pre>
 *
 * <p>Each level has an id, stars from a {@link Playtest}, and a dealer with a {@link Target} of
 * looks on boards that random play mostly wins. Every game deals its own boards, unless you
 * {@linkplain Campaign#bake bake} them.
 *
 * <ul>
 *   <li>A wave has from 3 to about 10 levels. It begins with a rest: a smaller board, with fewer
 *       faces and fewer looks.
 *   <li>A mechanic comes in at a rest, and has three levels to itself. Later levels mix up to three
 *       that the player knows. Sliding opens so many moves that it makes a level easier, so it
 *       comes back at the rests.
 *   <li>Each level is dealt twice on trial, with a sixteenth of the usual effort, and its looks are
 *       lowered until both deals meet them. That keeps the targets within reach.
 *   <li>A time limit is 20 seconds, and for each pair 1.5 seconds and 0.4 for each look, rounded up
 *       to 5 seconds. That pace was not measured on people.
 *   <li>Each level has three hints and three shuffles. Its stars come from 40 simulated games under
 *       the standard scoring.
 * </ul>
 */
@Immutable
public final class CampaignDesign {
  /** The fewest pictures. With fewer, nearly every tile has a move, and no curve can be drawn. */
  public static final int MIN_PICTURES = 4;

  /** The fewest rows or columns of the largest board. */
  public static final int MIN_SIDE = 4;

  /** The most rows or columns of the largest board. */
  public static final int MAX_SIDE = 30;

  /** Something that the classic game lacks. More may be added. */
  public enum Mechanic {
    /** Boards with holes and cut edges. */
    SHAPES,
    /** Tiles fall: down at first, and later in any direction, unless the design says otherwise. */
    GRAVITY,
    /** Tiles under a layer of ice. */
    ICE,
    /** Crates in place of some tiles. */
    CRATES,
    /** Stacks of two tiles. */
    STACKS,
    /** Stones in place of some tiles. */
    STONES,
    /** Tiles can push others. */
    SLIDING
  }

  private final DesignFields fields;

  private CampaignDesign(DesignFields fields) {
    int room = fields.rows() * fields.cols() / DesignFields.TILES_TO_A_FACE;
    checkArgument(
        fields.leastPictures() <= room,
        "The largest board, %s x %s, has room for four tiles each of %s pictures, not %s. Make it larger, or ask for fewer.",
        fields.rows(),
        fields.cols(),
        room,
        fields.leastPictures());
    this.fields = fields;
  }

  /**
   * Returns the design of so many classic levels, on boards up to 10 x 14. Their faces are the
   * numbers from 1, and the last level has all {@code pictures} if it has a pair for each.
   *
   * @throws IllegalArgumentException unless there are from 1 to {@link Campaign#MAX_LEVELS} levels,
   *     and at least {@link #MIN_PICTURES} pictures
   */
  public static CampaignDesign of(int levels, int pictures) {
    checkArgument(
        levels >= 1 && levels <= Campaign.MAX_LEVELS,
        "A campaign has from 1 to %s levels, not %s.",
        Campaign.MAX_LEVELS,
        levels);
    checkArgument(
        pictures >= MIN_PICTURES,
        "A campaign needs at least %s pictures, not %s.",
        MIN_PICTURES,
        pictures);
    return new CampaignDesign(
        DesignFieldsBuilder.builder()
            .levels(levels)
            .pictures(pictures)
            .rows(10)
            .cols(14)
            .mechanics(ImmutableList.of())
            .gravities(
                ImmutableList.copyOf(
                    Sets.union(
                        EnumSet.of(Gravity.DOWN), EnumSet.complementOf(EnumSet.of(Gravity.NONE)))))
            .build());
  }

  /**
   * Returns this design with boards that grow to this size.
   *
   * @throws IllegalArgumentException unless both are from {@link #MIN_SIDE} to {@link #MAX_SIDE},
   *     and there is room for the {@linkplain #withLeastPictures least pictures}
   */
  public CampaignDesign withLargestBoard(int rows, int cols) {
    checkArgument(
        Math.min(rows, cols) >= MIN_SIDE && Math.max(rows, cols) <= MAX_SIDE,
        "The largest board has from %s to %s rows and columns, not %s x %s.",
        MIN_SIDE,
        MAX_SIDE,
        rows,
        cols);
    return new CampaignDesign(fields.withRows(rows).withCols(cols));
  }

  /**
   * Returns this design with at least so many faces on every level, in place of 6. The first board
   * grows to hold four tiles of each.
   *
   * @throws IllegalArgumentException unless that is from 2 to the design's pictures, and the
   *     largest board, which is therefore set first, holds four tiles of each
   */
  public CampaignDesign withLeastPictures(int least) {
    checkArgument(
        least >= 2 && least <= fields.pictures(),
        "The least pictures must be from 2 to the %s that there are, not %s.",
        fields.pictures(),
        least);
    return new CampaignDesign(fields.withLeastPictures(least));
  }

  /**
   * Returns this design with only these kinds of {@link Mechanic#GRAVITY}, in place of all. The
   * first is the one that is taught.
   *
   * @throws IllegalArgumentException if there is none, or one is {@link Gravity#NONE}
   */
  public CampaignDesign withGravities(List<Gravity> gravities) {
    checkArgument(
        !gravities.isEmpty() && !ImmutableSet.copyOf(gravities).contains(Gravity.NONE),
        "Name one gravity or more, but not none.");
    return new CampaignDesign(fields.withGravities(ImmutableList.copyOf(gravities)));
  }

  /**
   * Returns this design with mechanics, which come in in this order. Each needs three levels, and
   * so does the classic game before them.
   *
   * @throws IllegalArgumentException if one is named twice, or there are too few levels for them
   */
  public CampaignDesign withMechanics(List<Mechanic> mechanics) {
    checkArgument(
        ImmutableSet.copyOf(mechanics).size() == mechanics.size(), "A mechanic is named twice.");
    int room = Math.max(0, fields.levels() / Curve.SHORTEST_WAVE - 1);
    checkArgument(
        mechanics.size() <= room,
        "%s levels have room for %s of these %s mechanics. Make %s levels, or allow fewer mechanics.",
        fields.levels(),
        room,
        mechanics.size(),
        Curve.SHORTEST_WAVE * (mechanics.size() + 1));
    return new CampaignDesign(fields.withMechanics(ImmutableList.copyOf(mechanics)));
  }

  /**
   * Returns the campaign of a seed. Slow: it deals each level a few times, to see that it meets its
   * target. A later release may design better, so keep the campaign's text and not its seed.
   *
   * @throws CancellationException if the thread is interrupted; its flag stays set
   */
  public Campaign generate(long seed) {
    return generate(seed, done -> {});
  }

  /** Like {@link #generate(long)}, and tells after each level how many are done. */
  public Campaign generate(long seed, IntConsumer progress) {
    return CampaignGenerator.generate(fields, seed, progress);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CampaignDesign that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return (fields.levels() + " levels of " + fields.pictures() + " pictures, to ")
        + (fields.rows() + " x " + fields.cols() + ", with " + fields.mechanics());
  }
}
