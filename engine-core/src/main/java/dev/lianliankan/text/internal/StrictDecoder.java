package dev.lianliankan.text.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Decodes bytes by their byte order mark, or else by a given encoding. Unlike the JDK's reader it
 * hands out all the text before a bad byte first, so that the fault is found on its own line.
 */
final class StrictDecoder extends Reader {
  private final InputStream in;
  private final Charset assumed;
  private final byte[] array = new byte[16384];
  private ByteBuffer bytes = ByteBuffer.wrap(array, 0, 0);
  private @Nullable CharsetDecoder decoder;
  private boolean ended;

  StrictDecoder(InputStream in, Charset assumed) {
    this.in = in;
    this.assumed = assumed;
  }

  /** Needs room for a surrogate pair. Throws a format exception with no line at a bad byte. */
  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (decoder == null) {
      decoder = sniff().newDecoder();
    }
    CharBuffer out = CharBuffer.wrap(buffer, offset, length);
    while (true) {
      CoderResult result = decoder.decode(bytes, out, ended);
      if (out.position() > offset) {
        return out.position() - offset;
      }
      if (result.isError()) {
        throw Problems.refusal(
            "The text is not valid " + decoder.charset().name() + ".",
            "Save it as UTF-8. For a board or a word list, the encoding option (--encoding) can"
                + " name another: GBK, Big5 and windows-1252 are common.");
      }
      if (ended) {
        return -1;
      }
      fill();
    }
  }

  private Charset sniff() throws IOException {
    while (!ended && bytes.remaining() < 4) {
      fill();
    }
    if (startsWith('P', 'K', 3, 4) || startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
      throw Problems.refusal(
          "This is a workbook or an archive, not text.", "Save the sheet as CSV in UTF-8.");
    }
    if (startsWith(0xef, 0xbb, 0xbf)) {
      return StandardCharsets.UTF_8;
    }
    boolean utf16 =
        startsWith(0xfe, 0xff) || (startsWith(0xff, 0xfe) && !startsWith(0xff, 0xfe, 0, 0));
    return utf16 ? StandardCharsets.UTF_16 : assumed;
  }

  private boolean startsWith(int... signature) {
    for (int i = 0; i < signature.length; i++) {
      if (i >= bytes.remaining() || array[i] != (byte) signature[i]) {
        return false;
      }
    }
    return true;
  }

  private void fill() throws IOException {
    int kept = bytes.remaining();
    System.arraycopy(array, bytes.position(), array, 0, kept);
    int count = in.read(array, kept, array.length - kept);
    ended = count < 0;
    bytes = ByteBuffer.wrap(array, 0, kept + Math.max(count, 0));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
