package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import com.google.errorprone.annotations.concurrent.LazyInit;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Levels in order. A game plays {@linkplain Game#of(Campaign, String, long) one of them}, chosen on
 * a map with the player's {@link Progress}, or {@linkplain Game#of(Campaign, long) all in turn} for
 * one score. Immutable and thread-safe. Nothing is dealt until a game reaches the level.
 *
 * <p>A designer writes one as text, which is read in time linear in its length and its cells. Text
 * that cannot be read gives a {@link FormatException} with the line of each problem.
 *
 * <pre>
 * campaign: Garden
 * hints: 3
 *
 * level: Lawn
 * id: lawn
 * size: 6 x 8
 * time: 2:00
 *
 * level: Pond
 * id: pond
 * layout: ring
 * gravity: down
 * difficulty: medium
 * </pre>
 */
@Immutable
public final class Campaign {
  /** The most levels that a campaign may have. */
  public static final int MAX_LEVELS = 1000;

  @Immutable
  private record Fields(
      String name, ImmutableList<Level> levels, int offset, ImmutableMap<String, String> data) {}

  private final Fields fields;
  private final ImmutableList<Notice> notices;
  @LazyInit private @Nullable ImmutableMap<String, Integer> indexById;

  Campaign(
      String name, List<Level> levels, int offset, Map<String, String> data, List<Notice> notices) {
    checkArgument(
        !levels.isEmpty() && levels.size() <= MAX_LEVELS,
        "A campaign has from 1 to %s levels, not %s.",
        MAX_LEVELS,
        levels.size());
    // Every game of one level makes a campaign, and should not pay for a fingerprint.
    ImmutableList<Level> distinct =
        levels.size() == 1 ? ImmutableList.copyOf(levels) : LevelIds.distinct(levels);
    fields = new Fields(checkNotNull(name), distinct, offset, ImmutableMap.copyOf(data));
    this.notices = ImmutableList.copyOf(notices);
  }

  /** How many levels came before the first one, in the campaign that it was taken from. */
  int offset() {
    return fields.offset;
  }

  /** The seed of a level's deal, shuffles and draws. */
  long seedAt(long gameSeed, int index) {
    return levels().get(index).seedFor(Seeds.ofLevel(gameSeed, offset() + index));
  }

  /** The place of a level in {@link #levels}, or -1. */
  int indexOf(String id) {
    Integer index = indexById().get(checkNotNull(id));
    return index == null ? -1 : index;
  }

  private ImmutableMap<String, Integer> indexById() {
    ImmutableMap<String, Integer> known = indexById;
    if (known == null) {
      ImmutableMap.Builder<String, Integer> builder = ImmutableMap.builder();
      for (int index = 0; index < levels().size(); index++) {
        builder.put(levels().get(index).id(), index);
      }
      indexById = known = builder.buildOrThrow();
    }
    return known;
  }

  /**
   * Returns the built-in campaign: 15 timed levels that grow in size, difficulty, shape and
   * gravity. {@code llk campaign --built-in classic} lists them. Their faces are the numbers from 1
   * to at most 42. It never changes.
   */
  public static Campaign builtIn() {
    return ClassicCampaign.CAMPAIGN;
  }

  /**
   * Returns the second built-in campaign, which teaches ice, crates, stones, stacks, gaps and
   * sliding, one at a time. Its faces are numbers from 1. It never changes.
   */
  public static Campaign builtInWithPieces() {
    return PiecesCampaign.CAMPAIGN;
  }

  /**
   * Returns the third built-in campaign, which teaches the built-in {@linkplain HouseRule house
   * rules}, one at a time and then mixed. Its faces are numbers from 1. It never changes.
   */
  public static Campaign builtInWithRules() {
    return RulesCampaign.CAMPAIGN;
  }

  /** Returns the campaign of one level, with no name. */
  public static Campaign of(Level level) {
    return of(ImmutableList.of(level));
  }

  /**
   * Returns the campaign of these levels, with no name. A level whose {@linkplain Level#id id} is
   * taken gets a longer one.
   *
   * @throws IllegalArgumentException unless there are from 1 to {@link #MAX_LEVELS}
   */
  public static Campaign of(List<Level> levels) {
    return new Campaign("", levels, 0, ImmutableMap.of(), ImmutableList.of());
  }

  /** Returns the campaign of a text. */
  public static Campaign parse(String text) {
    return parse(text, ReadOptions.defaults());
  }

  /** Returns the campaign of a text, whose boards are read with these options. */
  public static Campaign parse(String text, ReadOptions options) {
    return parse(text, options, RuleBook.standard());
  }

  /** Like {@link #parse(String, ReadOptions)}, for levels that name house rules of your own. */
  public static Campaign parse(String text, ReadOptions options, RuleBook book) {
    return Document.parse(text, options, document -> CampaignText.read(document, book));
  }

  /** Returns the campaign of a file in UTF-8, or in UTF-16 with a byte order mark. */
  public static Campaign read(Path file) throws IOException {
    return read(file, ReadOptions.defaults());
  }

  /**
   * Returns the campaign of a file in the options' encoding. The rest of them are for its boards.
   */
  public static Campaign read(Path file, ReadOptions options) throws IOException {
    return read(file, options, RuleBook.standard());
  }

  /** Like {@link #read(Path, ReadOptions)}, for levels that name house rules of your own. */
  public static Campaign read(Path file, ReadOptions options, RuleBook book) throws IOException {
    return Document.read(file, options, document -> CampaignText.read(document, book));
  }

  /** Like {@link #read(Path)}, for a resource or an asset. The stream is left open. */
  public static Campaign read(InputStream in) throws IOException {
    return read(in, ReadOptions.defaults());
  }

  /** Like {@link #read(Path, ReadOptions)}, for a stream, which is left open. */
  public static Campaign read(InputStream in, ReadOptions options) throws IOException {
    return read(in, options, RuleBook.standard());
  }

  /** Like {@link #read(InputStream, ReadOptions)}, for levels that name house rules of your own. */
  public static Campaign read(InputStream in, ReadOptions options, RuleBook book)
      throws IOException {
    return Document.read(in, options, document -> CampaignText.read(document, book));
  }

  /**
   * Returns the seed that a game deals a level with, unless that is {@linkplain Level#withSeed
   * pinned}. {@code Game.of(level, thatSeed)} has the same boards.
   *
   * @param index the level's place in the whole campaign, from 0
   */
  public static long seedOfLevel(long gameSeed, int index) {
    return Seeds.ofLevel(gameSeed, index);
  }

  /** Returns this campaign with a name, which may be any text. */
  public Campaign withName(String name) {
    return new Campaign(name, levels(), offset(), data(), notices);
  }

  /**
   * Returns this campaign with every level changed, as by {@code Level::withoutTimeLimit}. A level
   * keeps its id unless the change gives it one.
   */
  public Campaign withEachLevel(UnaryOperator<Level> change) {
    List<Level> changed = new ArrayList<>();
    levels().forEach(level -> changed.add(LevelIds.kept(level, change.apply(level))));
    return new Campaign(name(), changed, offset(), data(), notices);
  }

  /** Returns this campaign with a text of your own under a name. Its file and saves keep it. */
  public Campaign withData(String name, String text) {
    return new Campaign(name(), levels(), offset(), NamedValues.with(data(), name, text), notices);
  }

  /**
   * Returns this campaign with only one of its levels. For every seed, that level has the board and
   * the shuffles that it has in place.
   *
   * @throws IllegalArgumentException if no level has this id
   */
  public Campaign only(String id) {
    int index = indexOf(id);
    checkArgument(index >= 0, "The campaign has no level with the id %s.", Quoting.show(id));
    return new Campaign(
        name(), levels().subList(index, index + 1), offset() + index, data(), notices);
  }

  /**
   * Returns this campaign with each level {@linkplain Level#bake baked} as a game with this seed
   * deals it. Slow.
   *
   * @throws DealException if a level cannot be dealt, or the thread is interrupted
   */
  public Campaign bake(long seed) {
    return bake(seed, done -> {});
  }

  /** Like {@link #bake(long)}, and tells after each level how many are done. */
  public Campaign bake(long seed, IntConsumer progress) {
    List<Level> baked = new ArrayList<>();
    for (Level level : levels()) {
      baked.add(level.bake(seedAt(seed, baked.size())));
      progress.accept(baked.size());
    }
    return new Campaign(name(), baked, offset(), data(), notices);
  }

  /** Returns the {@linkplain Level#id ids} of the levels, in their order. */
  public List<String> ids() {
    return indexById().keySet().asList();
  }

  /** Returns the level with this id, if there is one. */
  public Optional<Level> level(String id) {
    int index = indexOf(id);
    return index < 0 ? Optional.empty() : Optional.of(levels().get(index));
  }

  /**
   * Returns this campaign as a part of a longer one, in which its first level has this place. The
   * seeds of its levels follow their places.
   *
   * @throws IllegalArgumentException unless the place is from 1 to {@link #MAX_LEVELS}
   */
  public Campaign withFirstLevel(int place) {
    checkArgument(
        place >= 1 && place <= MAX_LEVELS,
        "The first level's place must be from 1 to %s, not %s.",
        MAX_LEVELS,
        place);
    return new Campaign(name(), levels(), place - 1, data(), notices);
  }

  /** Returns the first level's place: 1, unless this is {@linkplain #only a part} of a campaign. */
  public int firstLevel() {
    return offset() + 1;
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return fields.name;
  }

  /** Returns the levels, as an unmodifiable list. */
  public List<Level> levels() {
    return fields.levels;
  }

  /**
   * Returns what the reader decided that the designer may not expect, such as taking a line for a
   * title. Each notice is a line to show to that person. They do not count for equality.
   */
  public List<String> notices() {
    return ImmutableList.copyOf(Lists.transform(notices, Notice::toString));
  }

  /** Returns the {@link #notices} with their codes and arguments, for a translation. */
  public List<Notice> noticeDetails() {
    return notices;
  }

  /** Returns your own texts by name. */
  public Map<String, String> data() {
    return fields.data;
  }

  /**
   * Returns a text that a designer can edit. It deals nothing, and reads back equal unless the
   * tiles of some level do not fit its places. A fixed board shows its solution.
   *
   * @throws IllegalStateException if it would pass 256 MiB
   */
  public String toText() {
    return CampaignText.format(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Campaign that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return "campaign " + Quoting.show(name()) + " of " + levels();
  }
}
