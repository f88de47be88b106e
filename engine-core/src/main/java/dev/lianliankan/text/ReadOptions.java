package dev.lianliankan.text;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.text.internal.Chars;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a reader assumes where the text does not say. A byte order mark wins over the encoding, and
 * a board's own {@code empty:} or {@code wall:} header over the mark. Immutable and thread-safe.
 */
@Immutable
public final class ReadOptions {
  private static final ReadOptions DEFAULTS = new ReadOptions(null, null, StandardCharsets.UTF_8);

  private final @Nullable String empty;
  private final @Nullable String wall;
  private final Charset encoding;

  private ReadOptions(@Nullable String empty, @Nullable String wall, Charset encoding) {
    checkArgument(
        empty == null || !empty.equals(wall), "Empty cells and walls need different marks.");
    this.empty = empty;
    this.wall = wall;
    this.encoding = checkNotNull(encoding);
  }

  /** Returns the options for UTF-8 and the usual marks. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Returns the mark that replaces the usual ones for an empty cell, if any. */
  public Optional<String> empty() {
    return Optional.ofNullable(empty);
  }

  /** Returns the mark that replaces "#" for a wall, if any. */
  public Optional<String> wall() {
    return Optional.ofNullable(wall);
  }

  /** Returns the encoding of bytes that have no byte order mark. */
  public Charset encoding() {
    return encoding;
  }

  /**
   * Returns these options with this mark for an empty cell. The usual ones become faces.
   *
   * @throws IllegalArgumentException if it is blank, or the mark for a wall
   */
  public ReadOptions withEmpty(String mark) {
    return new ReadOptions(checked(mark), wall, encoding);
  }

  /**
   * Returns these options with this mark for a wall. "#" becomes a face.
   *
   * @throws IllegalArgumentException if it is blank, or the mark for an empty cell
   */
  public ReadOptions withWall(String mark) {
    return new ReadOptions(empty, checked(mark), encoding);
  }

  /** Returns these options with another encoding, such as GBK or Big5. */
  public ReadOptions withEncoding(Charset encoding) {
    return new ReadOptions(empty, wall, encoding);
  }

  private static String checked(String mark) {
    String stripped = Chars.strip(mark);
    checkArgument(!stripped.isEmpty(), "A mark needs at least one character that is not a space.");
    return stripped;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReadOptions that
        && Objects.equals(empty, that.empty)
        && Objects.equals(wall, that.wall)
        && encoding.equals(that.encoding);
  }

  @Override
  public int hashCode() {
    return Objects.hash(empty, wall, encoding);
  }

  @Override
  public String toString() {
    return encoding
        + (empty == null ? "" : ", empty " + empty)
        + (wall == null ? "" : ", wall " + wall);
  }
}
