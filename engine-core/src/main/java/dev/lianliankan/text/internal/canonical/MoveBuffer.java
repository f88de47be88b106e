package dev.lianliankan.text.internal.canonical;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.util.MoveList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects moves into an immutable list: packed, unless one lies too far off any board. */
public final class MoveBuffer {
  private long[] packed = new long[16];
  private int size;
  private ImmutableList.@Nullable Builder<Move> unpacked;

  public static List<Move> copyOf(List<Move> moves) {
    if (moves instanceof MoveList) {
      return moves;
    }
    MoveBuffer buffer = new MoveBuffer();
    for (Move move : moves) {
      Position first = move.first();
      Position second = move.second();
      buffer.add(first.row(), first.col(), second.row(), second.col());
    }
    return buffer.build();
  }

  void add(int row, int col, int otherRow, int otherCol) {
    if (unpacked == null && (row | col | otherRow | otherCol) >>> 15 != 0) {
      unpacked = ImmutableList.<Move>builder().addAll(build());
    }
    if (unpacked != null) {
      unpacked.add(Move.of(row, col, otherRow, otherCol));
    } else {
      if (size == packed.length) {
        packed = Arrays.copyOf(packed, size * 2);
      }
      packed[size] = MoveList.pack(MoveList.cell(row, col), MoveList.cell(otherRow, otherCol));
    }
    size++;
  }

  int size() {
    return size;
  }

  List<Move> build() {
    return unpacked == null ? new MoveList(Arrays.copyOf(packed, size)) : unpacked.build();
  }
}
