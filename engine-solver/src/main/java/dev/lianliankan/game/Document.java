package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Move;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.internal.BoardParser;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.MoveText;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines of a campaign, a save, progress or a score table, and the problems found in them. */
final class Document {
  /** The most bytes that a file may have, and so the most characters. */
  static final int MOST_BYTES = 1 << 28;

  private static final String PREFIX = "lianliankan-";

  /** Each with the version that this release writes, and the newest that it reads. */
  enum Kind {
    CAMPAIGN(3),
    SAVE(3),
    PROGRESS(1),
    SCORES(2);

    private final int version;

    Kind(int version) {
      this.version = version;
    }

    private String header() {
      return PREFIX + Values.keyword(this);
    }

    /** A text with its first line. */
    Lines begin() {
      Lines out = new Lines();
      out.add(header(), version);
      return out;
    }
  }

  /** Reads a whole document. */
  interface Parser<T> {
    T read(Document document) throws IOException;
  }

  final Problems problems = new Problems();

  final ReadOptions options;
  private final TextLines lines;
  private final Checksum checksum = new Checksum();

  /** A campaign has no checksum, and is long enough for the sum to be felt in a browser. */
  private boolean summing = true;

  private @Nullable String start;

  private Document(TextLines lines, ReadOptions options) {
    this.options = options;
    this.lines = lines;
  }

  static <T> T parse(String text, ReadOptions options, Parser<T> parser) {
    requireSmall(text.length());
    try {
      return read(TextLines.of(new StringReader(text)), options, parser);
    } catch (IOException e) {
      throw new AssertionError("A string cannot fail to be read.", e);
    }
  }

  static <T> T read(Path file, ReadOptions options, Parser<T> parser) throws IOException {
    requireSmall(Files.size(file));
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, options, parser);
    }
  }

  static <T> T read(InputStream in, ReadOptions options, Parser<T> parser) throws IOException {
    CountingInputStream counted = new CountingInputStream(ByteStreams.limit(in, MOST_BYTES + 1L));
    try {
      return read(TextLines.of(counted, options.encoding()), options, parser);
    } finally {
      // What was cut off at the limit is refused for that, whatever else seems wrong with it.
      requireSmall(counted.getCount());
    }
  }

  private static void requireSmall(long size) {
    if (size > MOST_BYTES) {
      throw GameProblem.FILE_TOO_LARGE.refusal(MOST_BYTES);
    }
  }

  private static <T> T read(TextLines lines, ReadOptions options, Parser<T> parser)
      throws IOException {
    Document document = new Document(lines, options);
    try {
      document.advance();
      T value = parser.read(document);
      document.problems.throwIfAny();
      return value;
    } catch (FormatException e) {
      throw document.problems.endingWith(e);
    }
  }

  /** Takes the line that names the kind and version of the file. Returns 0 if there is none. */
  @CanIgnoreReturnValue
  int takeVersion(Kind kind) throws IOException {
    summing = kind != Kind.CAMPAIGN;
    skipBlanks();
    Header header = header(ImmutableSet.of(kind.header()));
    if (header == null || !header.name().startsWith(PREFIX)) {
      return 0;
    }
    if (!header.name().equals(kind.header())) {
      throw GameProblem.OTHER_KIND_OF_FILE.refusalAt(
          line(), Quoting.show(header.name()), kind.header());
    }
    Long version = Longs.tryParse(header.text());
    if (version == null || version < 1) {
      throw GameProblem.BAD_VERSION.refusalAt(line(), Quoting.show(header.text()));
    }
    if (version > kind.version) {
      throw GameProblem.NEWER_VERSION.refusalAt(line(), version, kind.version);
    }
    advance();
    return version.intValue();
  }

  /** Like {@link #takeVersion}, for a file that must have the line. */
  @CanIgnoreReturnValue
  int requireVersion(Kind kind) throws IOException {
    int version = takeVersion(kind);
    if (version == 0) {
      throw GameProblem.NO_VERSION.refusalAt(line(), kind.header());
    }
    return version;
  }

  boolean atEnd() {
    return start == null;
  }

  /** The number of the current line; at the end, of the last. */
  int line() {
    return lines.number();
  }

  /** The start of the current line. */
  String text() {
    return requireNonNull(start);
  }

  /** The header on the current line, if it is one. The known names are read more forgivingly. */
  @Nullable Header header(Set<String> known) throws IOException {
    Header header = start == null ? null : Header.parse(start, known);
    if (header != null && known.contains(header.name())) {
      lines.requireWhole();
    }
    return header;
  }

  /** The same, but null unless its name is known. */
  @Nullable Header knownHeader(Set<String> known) throws IOException {
    Header header = header(known);
    return header != null && known.contains(header.name()) ? header : null;
  }

  /** Reads on for as long as the lines are these headers. */
  HeaderValues readHeaders(Set<String> names) throws IOException {
    HeaderValues values = new HeaderValues(problems);
    skipBlanks();
    for (Header header = knownHeader(names); header != null; header = knownHeader(names)) {
      values.put(header, line());
      advance();
      skipBlanks();
    }
    return values;
  }

  /** Hands the current line to a board, and goes on. */
  void feed(BoardParser board) throws IOException {
    board.accept(text(), lines);
    advance();
  }

  /** The moves on the current line, however long it is. */
  List<Move> moves(Header header) throws IOException {
    return MoveText.read(header, lines, problems);
  }

  /** Passes comments, blank lines and a spreadsheet's empty rows. */
  void skipBlanks() throws IOException {
    while (start != null && (Chars.isComment(start) || isBlank())) {
      advance();
    }
  }

  /** Whether the current line has only spaces, or the separators of a spreadsheet's empty row. */
  boolean isBlank() {
    return Chars.stripPadding(text()).isEmpty();
  }

  void advance() throws IOException {
    start = lines.next();
    if (start != null && summing) {
      checksum.add(start);
    }
  }

  /** At the end of a file, refuses it unless its {@code checksum:} line fits the other lines. */
  void requireChecksum(HeaderValues values) {
    if (!values.has(Checksum.HEADER)) {
      throw GameProblem.MISSING_SAVE_LINE.refusal(Checksum.HEADER);
    }
    if (!values.get(Checksum.HEADER, "", Values::plain).equals(checksum.toString())) {
      throw GameProblem.WRONG_CHECKSUM.refusal();
    }
  }

  /** Passes the rest of a file, and only holds it to its checksum. */
  void skipToChecksum() throws IOException {
    Set<String> names = ImmutableSet.of(Checksum.HEADER);
    HeaderValues values = new HeaderValues(problems);
    for (; !atEnd(); advance()) {
      Header header = knownHeader(names);
      if (header != null) {
        values.put(header, line());
      }
    }
    requireChecksum(values);
  }
}
