package dev.lianliankan.path.internal.state;

import static dev.lianliankan.path.internal.scan.BitboardScan.EMPTY;
import static dev.lianliankan.path.internal.scan.BitboardScan.FIRST_KIND;
import static dev.lianliankan.path.internal.scan.BitboardScan.WALL;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.rules.GravityPass;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.path.internal.link.Links;
import dev.lianliankan.path.internal.scan.BitboardScan;
import java.util.List;

/**
 * What stays the same for every {@link BitboardState} of one board: its shape, kinds and gravity.
 */
final class BitboardShape {
  final Pass[] passes;
  final BitboardScan scan;
  final int bitsPerCell;

  private final int stride;
  private final short[] startCells;

  /** The palette's kind behind each of this frame's, which number only those on the board. */
  private final IntList paletteKinds = new IntList();

  /** One pull of gravity: by line, the sections between walls, as masks. */
  static final class Pass {
    final boolean vertical;
    final long lines;
    final long[][] towardStart;
    final long[][] towardEnd;

    private Pass(GravityPass pull, Grid grid) {
      vertical = pull.vertical();
      int count = vertical ? grid.cols() : grid.rows();
      lines = ((1L << count) - 1) << 1;
      towardStart = new long[count + 1][];
      towardEnd = new long[count + 1][];
      for (int line = 0; line < count; line++) {
        towardStart[line + 1] = sections(pull, grid, line, -1);
        towardEnd[line + 1] = sections(pull, grid, line, 1);
      }
    }

    private static long[] sections(GravityPass pull, Grid grid, int line, int heading) {
      int length = pull.vertical() ? grid.rows() : grid.cols();
      LongList sections = new LongList(2);
      for (int span = 0; span < pull.spans(); span++) {
        if (pull.heading(span, line, pull.vertical() ? grid.cols() : grid.rows()) != heading) {
          continue;
        }
        long section = 0;
        for (int at = pull.start(span, length), end = pull.start(span + 1, length);
            at <= end;
            at++) {
          if (at < end
              && grid.code(pull.vertical() ? at : line, pull.vertical() ? line : at) != Grid.WALL) {
            section |= 2L << at;
          } else if (section != 0) {
            sections.add(section);
            section = 0;
          }
        }
      }
      return sections.toArray();
    }
  }

  BitboardShape(Board board) {
    Grid grid = Storage.grid(board);
    Palette palette = Storage.palette(board);
    stride = grid.cols() + 2;
    startCells = new short[(grid.rows() + 2) * stride];
    short[] numbers = new short[2 * palette.familyCount()];
    IntList mates = new IntList();
    for (int notATile = 0; notATile < FIRST_KIND; notATile++) {
      paletteKinds.add(-1);
      mates.add(-1);
    }
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        int code = grid.code(row, col);
        if (code >= 0 && numbers[palette.kind(code)] == 0) {
          int kind = number(numbers, palette.kind(code));
          boolean sided = !palette.matches(code, code);
          mates.add(sided ? number(numbers, palette.mate(code)) : kind);
          if (sided) {
            mates.add(kind);
          }
        }
        startCells[index(row + 1, col + 1)] =
            code >= 0 ? numbers[palette.kind(code)] : code == Grid.WALL ? WALL : EMPTY;
      }
    }
    bitsPerCell = Integer.SIZE - Integer.numberOfLeadingZeros(mates.size());
    scan = new BitboardScan(grid, Links.margin(board.rules()), mates.toArray());
    List<GravityPass> pulls = GravityPass.of(board.rules().gravity());
    passes = new Pass[pulls.size()];
    for (int i = 0; i < passes.length; i++) {
      passes[i] = new Pass(pulls.get(i), grid);
    }
  }

  private int number(short[] numbers, int paletteKind) {
    numbers[paletteKind] = (short) paletteKinds.size();
    paletteKinds.add(paletteKind);
    return numbers[paletteKind];
  }

  short[] startCells() {
    return startCells.clone();
  }

  /** Where a cell, in line coordinates, is in a table's array. */
  int index(int row, int col) {
    return row * stride + col;
  }

  int family(int kind) {
    return paletteKinds.get(kind) >> 1;
  }
}
