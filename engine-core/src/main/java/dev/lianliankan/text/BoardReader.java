package dev.lianliankan.text;

import static com.google.common.base.Preconditions.checkNotNull;

import dev.lianliankan.text.internal.BoardParser;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.TextLines;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text of any length one board at a time, and holds no more than that board in memory. It
 * does its own buffering, and closing it closes its source. Not thread-safe.
 *
 * <pre>{@code
 * try (BoardReader reader = BoardReader.open(path)) {
 *   for (Optional<BoardEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
 *     System.out.println(next.get().name());
 *   }
 * }
 * }</pre>
 */
public final class BoardReader implements Closeable {
  private final TextLines lines;
  private final boolean layouts;
  private final Problems problems = new Problems();
  private BoardParser parser;

  /** The line that begins the next board, or null before the first and after the last. */
  private @Nullable String line;

  private @Nullable FormatException failure;

  private long boardCount;

  private BoardReader(TextLines lines, ReadOptions options) {
    this.lines = lines;
    layouts = options.layout();
    parser = new BoardParser(options, problems);
  }

  /** Opens a file with the default options. */
  public static BoardReader open(Path file) throws IOException {
    return open(file, ReadOptions.defaults());
  }

  /** Opens a file. */
  public static BoardReader open(Path file, ReadOptions options) throws IOException {
    checkNotNull(options);
    return of(Files.newInputStream(file), options);
  }

  /** Returns a reader of these bytes with the default options. */
  public static BoardReader of(InputStream bytes) {
    return of(bytes, ReadOptions.defaults());
  }

  /** Returns a reader of these bytes. */
  public static BoardReader of(InputStream bytes, ReadOptions options) {
    return new BoardReader(TextLines.of(bytes, options.encoding()), options);
  }

  /** Returns a reader of these characters with the default options. */
  public static BoardReader of(Reader text) {
    return of(text, ReadOptions.defaults());
  }

  /** Returns a reader of these characters. The options' encoding plays no part. */
  public static BoardReader of(Reader text, ReadOptions options) {
    return new BoardReader(TextLines.of(text), options);
  }

  /** Returns a reader of this text with the default options. */
  public static BoardReader of(String text) {
    return of(text, ReadOptions.defaults());
  }

  /** Returns a reader of this text. The options' encoding plays no part. */
  public static BoardReader of(String text, ReadOptions options) {
    return of(new StringReader(text), options);
  }

  /**
   * Returns the next board, or nothing after the last. Takes time linear in the board's text.
   *
   * @throws FormatException if the text has no board at all, or this one cannot be read. The reader
   *     first looks through the rest of the text for more problems. Later calls throw it again.
   * @throws IOException if the source fails
   */
  public Optional<BoardEntry> next() throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      while (boardCount == 0 || line != null) {
        BoardEntry entry = readBoard();
        if (entry != null && problems.isEmpty()) {
          return Optional.of(entry);
        }
      }
      problems.throwIfAny();
      return Optional.empty();
    } catch (FormatException e) {
      failure = problems.endingWith(e);
      throw failure;
    }
  }

  private @Nullable BoardEntry readBoard() throws IOException {
    line = boardCount == 0 ? lines.next() : line;
    while (line != null && !parser.endsBefore(line)) {
      parser.accept(line, lines);
      line = lines.next();
    }
    BoardEntry entry = parser.finish(++boardCount, layouts);
    parser = parser.next();
    return entry == null ? null : entry.withNotices(problems.takeNotices());
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
