package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Levels that are played in order, for one score. Immutable and thread-safe. Nothing is dealt until
 * a game reaches the level.
 *
 * <p>A designer writes one as text, which is read in time linear in its length and its cells. Text
 * that cannot be read gives a {@link FormatException} with the line of each problem.
 *
 * <pre>
 * campaign: Garden
 * hints: 3
 *
 * level: Lawn
 * size: 6 x 8
 * time: 2:00
 *
 * level: Pond
 * layout: ring
 * gravity: down
 * difficulty: medium
 * </pre>
 */
@Immutable
public final class Campaign {
  /** The most levels that a campaign may have. */
  public static final int MAX_LEVELS = 1000;

  private final String name;
  private final ImmutableList<Level> levels;

  private final ImmutableList<String> notices;

  Campaign(String name, List<Level> levels, List<String> notices) {
    checkArgument(
        !levels.isEmpty() && levels.size() <= MAX_LEVELS,
        "A campaign has from 1 to %s levels, not %s.",
        MAX_LEVELS,
        levels.size());
    this.name = checkNotNull(name);
    this.levels = ImmutableList.copyOf(levels);
    this.notices = ImmutableList.copyOf(notices);
  }

  /**
   * Returns the built-in campaign: 15 timed levels that grow in size, difficulty, shape and
   * gravity. Their faces are the numbers from 1 to at most 42. It never changes.
   */
  public static Campaign builtIn() {
    return BuiltInCampaign.CAMPAIGN;
  }

  /** Returns the campaign of one level, with no name. */
  public static Campaign of(Level level) {
    return of(ImmutableList.of(level));
  }

  /**
   * Returns the campaign of these levels, with no name.
   *
   * @throws IllegalArgumentException unless there are from 1 to {@link #MAX_LEVELS}
   */
  public static Campaign of(List<Level> levels) {
    return new Campaign("", levels, ImmutableList.of());
  }

  /** Returns the campaign of a text. */
  public static Campaign parse(String text) {
    return Document.parse(text, CampaignReader::read);
  }

  /** Returns the campaign of a file in UTF-8, or in UTF-16 with a byte order mark. */
  public static Campaign read(Path file) throws IOException {
    return Document.read(file, CampaignReader::read);
  }

  /** Like {@link #read(Path)}, for a resource or an asset. The stream is left open. */
  public static Campaign read(InputStream in) throws IOException {
    return Document.read(in, CampaignReader::read);
  }

  /** Returns this campaign with a name, which may be any text. */
  public Campaign withName(String name) {
    return new Campaign(name, levels, notices);
  }

  /** Returns this campaign with every level changed, as by {@code Level::withoutTimeLimit}. */
  public Campaign withEachLevel(UnaryOperator<Level> change) {
    return new Campaign(name, Lists.transform(levels, change::apply), notices);
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return name;
  }

  /** Returns the levels, as an unmodifiable list. */
  public List<Level> levels() {
    return levels;
  }

  /**
   * Returns what the reader decided that the designer may not expect, such as taking a line for a
   * title. Each notice is a line to show to that person. They do not count for equality.
   */
  public List<String> notices() {
    return notices;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Campaign that && name.equals(that.name) && levels.equals(that.levels);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, levels);
  }

  @Override
  public String toString() {
    return "campaign " + Quoting.show(name) + " of " + levels;
  }
}
