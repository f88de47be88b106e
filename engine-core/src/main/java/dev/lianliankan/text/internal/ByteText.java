package dev.lianliankan.text.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The JDK's strict reader, in the encoding of the byte order mark or else in a given one. */
final class ByteText extends Reader {
  private final LineChunks bytes;
  private Charset encoding;
  private @Nullable Reader text;

  ByteText(InputStream in, Charset assumed) {
    bytes = new LineChunks(in);
    encoding = assumed;
  }

  /** Throws a format exception with no line at a bad byte. */
  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (text == null) {
      readSignature();
      text = new InputStreamReader(bytes, encoding.newDecoder());
    }
    try {
      return text.read(buffer, offset, length);
    } catch (CharacterCodingException e) {
      throw TextProblem.WRONG_ENCODING.refusal(encoding.name());
    }
  }

  private void readSignature() throws IOException {
    if (bytes.startWith('P', 'K', 3, 4) || bytes.startWith(0xd0, 0xcf, 0x11, 0xe0)) {
      throw TextProblem.WORKBOOK.refusal();
    }
    if (bytes.startWith(0xef, 0xbb, 0xbf)) {
      encoding = StandardCharsets.UTF_8;
    } else if (bytes.startWith(0xfe, 0xff)
        || (bytes.startWith(0xff, 0xfe) && !bytes.startWith(0xff, 0xfe, 0, 0))) {
      encoding = StandardCharsets.UTF_16;
    }
  }

  @Override
  public void close() throws IOException {
    bytes.in.close();
  }

  /**
   * Hands over at most a line in one read. At a bad byte the reader drops what it has decoded in
   * that read, and the refusal could not otherwise name the line.
   */
  private static final class LineChunks extends InputStream {
    final InputStream in;
    private final byte[] held = new byte[8192];
    private int position;
    private int end;
    private boolean ended;

    LineChunks(InputStream in) {
      this.in = in;
    }

    boolean startWith(int... signature) throws IOException {
      for (int i = 0; i < signature.length; i++) {
        if (!holds(i + 1) || held[i] != (byte) signature[i]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int read() throws IOException {
      return holds(1) ? held[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      if (!holds(1)) {
        return -1;
      }
      int start = position;
      int limit = Math.min(end, start + length);
      position = afterLineBreak(start, limit);
      // The rest of a line break in UTF-16LE.
      position += position < limit && held[position] == 0 ? 1 : 0;
      System.arraycopy(held, start, buffer, offset, position - start);
      return position - start;
    }

    private int afterLineBreak(int from, int to) {
      for (int at = from; at < to; at++) {
        if (held[at] == '\n' || held[at] == '\r') {
          return at + 1;
        }
      }
      return to;
    }

    private boolean holds(int count) throws IOException {
      if (position == end) {
        position = 0;
        end = 0;
      }
      while (end - position < count && !ended) {
        int read = in.read(held, end, held.length - end);
        ended = read < 0;
        end += Math.max(read, 0);
      }
      return end - position >= count;
    }
  }
}
