package dev.lianliankan.deal;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.core.internal.grid.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tiles of one deal, and the rules they match by. */
final class Stock {
  final Rules rules;
  final Palette palette;

  /** The tiles' codes. Tiles 2i and 2i + 1 match. */
  final int[] tiles;

  private Stock(Rules rules, Palette palette, int[] tiles) {
    this.rules = rules;
    this.palette = palette;
    this.tiles = tiles;
  }

  /** So many pairs, going round the lines. */
  static Stock spread(List<Line> lines, int pairs, Rules rules) {
    Map<Face, Integer> codes = new LinkedHashMap<>();
    int[] tiles = new int[2 * pairs];
    int round = 2 * lines.size();
    for (int i = 0; i < tiles.length; i++) {
      if (i < round) {
        tiles[i] = codeOf(i % 2 == 0 ? lines.get(i / 2).left() : lines.get(i / 2).right(), codes);
      } else {
        tiles[i] = tiles[i - round];
      }
    }
    return new Stock(rules, paletteOf(codes, rules), tiles);
  }

  /** These tiles. Throws a {@link DealException} if they do not fall into matching pairs. */
  static Stock exact(List<Face> faces, Rules rules) {
    Map<Face, Integer> codes = new LinkedHashMap<>();
    int[] given = new int[faces.size()];
    for (int i = 0; i < given.length; i++) {
      given[i] = codeOf(faces.get(i), codes);
    }
    Palette palette = paletteOf(codes, rules);
    // For each kind, a stack of its tiles that have no partner yet.
    int[] top = new int[2 * palette.familyCount()];
    Arrays.fill(top, -1);
    int[] under = new int[given.length];
    int[] tiles = new int[given.length];
    int paired = 0;
    for (int i = 0; i < given.length; i++) {
      int mate = palette.mate(given[i]);
      if (top[mate] >= 0) {
        tiles[paired++] = given[top[mate]];
        tiles[paired++] = given[i];
        top[mate] = under[top[mate]];
      } else {
        under[i] = top[palette.kind(given[i])];
        top[palette.kind(given[i])] = i;
      }
    }
    for (int single : top) {
      if (single >= 0) {
        throw new DealException(
            DealException.Reason.UNPAIRED_TILES,
            "The tiles do not all pair up: one that shows " + faces.get(single) + " is left over.");
      }
    }
    return new Stock(rules, palette, tiles);
  }

  private static int codeOf(Face face, Map<Face, Integer> codes) {
    return codes.computeIfAbsent(face, unseen -> codes.size());
  }

  private static Palette paletteOf(Map<Face, Integer> codes, Rules rules) {
    return new Palette(new ArrayList<>(codes.keySet()), rules.matching());
  }
}
