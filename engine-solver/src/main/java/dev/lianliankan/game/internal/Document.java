package dev.lianliankan.game.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import com.google.common.primitives.Longs;
import dev.lianliankan.core.Move;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.TextLines;
import dev.lianliankan.text.internal.canonical.MoveScanner;
import dev.lianliankan.text.internal.lenient.BoardParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines of a campaign, a save or a score table, and the problems found in them. */
public final class Document {
  /** The most bytes that a file may have, and so the most characters. */
  public static final int MOST_BYTES = 1 << 28;

  /** The version that this release writes, and the newest that it reads. */
  private static final int VERSION = 1;

  private static final String PREFIX = "lianliankan-";

  /** Reads a whole document. */
  public interface Parser<T> {
    T read(Document document) throws IOException;
  }

  public final Problems problems = new Problems();
  public final List<String> notices = new ArrayList<>();
  private final TextLines lines;
  private @Nullable String start;

  private Document(TextLines lines) {
    this.lines = lines;
  }

  public static <T> T parse(String text, Parser<T> parser) {
    requireSmall(text.length());
    try {
      return read(TextLines.of(new StringReader(text)), parser);
    } catch (IOException e) {
      throw new AssertionError("A string cannot fail to be read.", e);
    }
  }

  public static <T> T read(Path file, Parser<T> parser) throws IOException {
    requireSmall(Files.size(file));
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, parser);
    }
  }

  public static <T> T read(InputStream in, Parser<T> parser) throws IOException {
    CountingInputStream counted = new CountingInputStream(ByteStreams.limit(in, MOST_BYTES + 1L));
    try {
      return read(TextLines.of(counted, UTF_8), parser);
    } finally {
      // What was cut off at the limit is refused for that, whatever else seems wrong with it.
      requireSmall(counted.getCount());
    }
  }

  private static void requireSmall(long size) {
    if (size > MOST_BYTES) {
      throw Problems.refusal(
          "The file has more than " + MOST_BYTES + " bytes.", "Check that this is the right file.");
    }
  }

  private static <T> T read(TextLines lines, Parser<T> parser) throws IOException {
    Document document = new Document(lines);
    try {
      document.advance();
      T value = parser.read(document);
      document.problems.throwIfAny();
      return value;
    } catch (FormatException e) {
      throw document.problems.endingWith(e);
    }
  }

  /** The first line of a file of this kind. */
  public static String versionLine(String kind) {
    return PREFIX + kind + ": " + VERSION + "\n";
  }

  /** Takes the line that names the kind and version of the file, and says whether it is there. */
  public boolean takeVersion(String kind) throws IOException {
    skipBlanks();
    Header header = header(ImmutableSet.of(PREFIX + kind));
    if (header == null || !header.name().startsWith(PREFIX)) {
      return false;
    }
    if (!header.name().equals(PREFIX + kind)) {
      throw refusal(
          "This is a " + Quoting.show(header.name()) + " file, not " + PREFIX + kind + ".",
          "Check that this is the right file.");
    }
    Long version = Longs.tryParse(header.text());
    if (version == null || version < 1) {
      throw refusal(
          Quoting.show(header.text()) + " is not a version.", "Restore the file from a copy.");
    }
    if (version > VERSION) {
      throw refusal(
          "The file is of version " + version + ", and this program reads up to " + VERSION + ".",
          "Open it with a newer release.");
    }
    advance();
    return true;
  }

  /** Like {@link #takeVersion}, for a file that must have the line. */
  public void requireVersion(String kind) throws IOException {
    if (!takeVersion(kind)) {
      throw refusal(
          "The file does not begin with " + versionLine(kind).trim() + ".",
          "Check that this is the right file.");
    }
  }

  public boolean atEnd() {
    return start == null;
  }

  /** The number of the current line; at the end, of the last. */
  public int line() {
    return lines.number();
  }

  /** The start of the current line. */
  public String text() {
    return requireNonNull(start);
  }

  /** The header on the current line, if it is one. The known names are read more forgivingly. */
  public @Nullable Header header(Set<String> known) throws IOException {
    Header header = start == null ? null : Header.parse(start, known);
    if (header == null || !known.contains(header.name())) {
      return header;
    }
    start = lines.whole(text());
    return Header.parse(start, known);
  }

  /** The same, but null unless its name is known. */
  public @Nullable Header knownHeader(Set<String> known) throws IOException {
    Header header = header(known);
    return header != null && known.contains(header.name()) ? header : null;
  }

  /** Hands the current line to a board, and goes on. */
  public void feed(BoardParser board) throws IOException {
    board.accept(text(), lines);
    advance();
  }

  /** The moves on the current line, however long it is. */
  public List<Move> moves(Header header) throws IOException {
    return MoveScanner.read(header.rest(), lines, line(), problems);
  }

  /** Passes comments, blank lines and a spreadsheet's empty rows. */
  public void skipBlanks() throws IOException {
    while (start != null && (Chars.isComment(start) || isBlank())) {
      advance();
    }
  }

  /** Whether the current line has only spaces, or the separators of a spreadsheet's empty row. */
  public boolean isBlank() {
    return Chars.stripPadding(text()).isEmpty();
  }

  public void advance() throws IOException {
    String unread = start;
    while (unread != null) {
      unread = lines.nextPiece();
    }
    start = lines.nextStart();
  }

  /** An exception that ends the reading at the current line. */
  public FormatException refusal(String cause, String cure) {
    return Problems.refusal(line(), cause, cure);
  }

  /** Runs what reads a value, and notes its refusal as a problem on the current line. */
  public void attempt(Runnable reading) {
    try {
      reading.run();
    } catch (FormatException e) {
      problems.add(line(), e);
    }
  }
}
