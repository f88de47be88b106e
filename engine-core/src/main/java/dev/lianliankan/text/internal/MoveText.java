package dev.lianliankan.text.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A header of moves, such as {@code solution:}, where rows and columns count from 1. It may have
 * millions, so it is read and written a part at a time.
 */
public final class MoveText {
  private static final int LINK = 4;
  private static final int SLIDE = 6;
  private static final long TOO_LARGE = 1L << 32;
  private static final int MAX_FAULTS_SHOWN = 3;
  private static final int PART_LENGTH = 8192;

  private final LongList packed = new LongList();

  /** All the moves instead, once one is so far off any board that it cannot be packed. */
  private ImmutableList.@Nullable Builder<Move> unpacked;

  private MoveText() {}

  /** Reads the moves of the header on the current line. */
  public static List<Move> read(Header header, TextLines lines, Problems problems)
      throws IOException {
    MoveText moves = new MoveText();
    Cursor line = new Cursor(header.rest(), lines);
    int[] numbers = new int[SLIDE];
    int seen = 0;
    int faults = 0;
    while (line.hasMore()) {
      int count = readNumbers(line, numbers);
      if (count != 0 && ++seen > Limits.MOVES) {
        throw TextProblem.TOO_MANY_MOVES.refusalAt(lines.number(), Limits.MOVES);
      }
      if (count == LINK) {
        moves.add(Move.of(cell(numbers, 0), cell(numbers, 2)));
      } else if (count == SLIDE) {
        moves.add(Move.slide(cell(numbers, 0), cell(numbers, 2), cell(numbers, 4)));
      } else if (count != 0 && faults++ < MAX_FAULTS_SHOWN) {
        problems.add(lines.number(), TextProblem.BAD_MOVE, seen);
      }
    }
    return moves.build();
  }

  /** Reads one move's numbers, as counted from 0. Returns how many, or -1 if they are malformed. */
  private static int readNumbers(Cursor line, int[] numbers) throws IOException {
    int count = 0;
    boolean sound = true;
    for (char c = line.take(); ; c = line.take()) {
      boolean negative = c == '-';
      c = negative ? line.take() : c;
      if (Chars.isDigit(c)) {
        long value = 0;
        for (; Chars.isDigit(c); c = line.take()) {
          value = value < TOO_LARGE ? value * 10 + (c - '0') : value;
        }
        long fromZero = (negative ? -value : value) - 1;
        sound &= count < SLIDE && fromZero == (int) fromZero;
        numbers[count++ % SLIDE] = (int) fromZero;
      } else {
        sound &= !negative;
      }
      if (endsMove(c, count)) {
        return sound ? count : -1;
      }
      sound &= Chars.isSpace(c);
    }
  }

  private static boolean endsMove(char c, int count) {
    // A tab after a whole move is where a spreadsheet cut the line. Any other is a space.
    return c == '\t'
        ? count == LINK || count == SLIDE
        : c == Cursor.END || Chars.isComma(c) || Chars.isSemicolon(c);
  }

  private static Position cell(int[] numbers, int index) {
    return Position.of(numbers[index], numbers[index + 1]);
  }

  /** An immutable copy that takes little memory, of no more moves than can be read back. */
  public static List<Move> copyOf(List<Move> moves) {
    checkArgument(
        moves.size() <= Limits.MOVES, "A solution may have at most %s moves.", Limits.MOVES);
    if (moves instanceof MoveList) {
      return moves;
    }
    MoveText copy = new MoveText();
    moves.forEach(copy::add);
    return copy.build();
  }

  public static void write(String header, List<Move> moves, Appendable out) throws IOException {
    StringBuilder part = new StringBuilder(header).append(':');
    String before = " ";
    for (Move move : moves) {
      appendCell(part.append(before), move.isSlide() ? move.pusher().get() : move.first());
      appendCell(part.append(' '), move.isSlide() ? move.partner().get() : move.second());
      if (move.isSlide()) {
        appendCell(part.append(' '), move.stop().get());
      }
      before = ", ";
      if (part.length() >= PART_LENGTH) {
        out.append(part);
        part.setLength(0);
      }
    }
    out.append(part.append('\n'));
  }

  private static void appendCell(StringBuilder text, Position cell) {
    text.append(cell.row() + 1L).append(' ').append(cell.col() + 1L);
  }

  private void add(Move move) {
    if (unpacked == null && MoveList.canPack(move)) {
      packed.add(MoveList.pack(move));
    } else {
      unpacked = unpacked == null ? ImmutableList.<Move>builder().addAll(build()) : unpacked;
      unpacked.add(move);
    }
  }

  private List<Move> build() {
    return unpacked == null ? new MoveList(packed.toArray()) : unpacked.build();
  }
}
