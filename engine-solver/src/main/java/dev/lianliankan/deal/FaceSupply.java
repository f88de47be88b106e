package dev.lianliankan.deal;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.core.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The matching pairs of faces, or <em>lines</em>, that the pairs of a deal go round.
 *
 * @param size how many lines there are. After the given ones come the numbers from 1 that the
 *     matching does not use, each paired with itself.
 */
record FaceSupply(List<Line> given, int size, Matching matching) {
  /** The faces of the groups and the pairs, in order. */
  static List<Face> facesOf(Matching matching) {
    List<Face> listed = new ArrayList<>();
    matching.groups().forEach(listed::addAll);
    for (Matching.Pair pair : matching.pairs()) {
      listed.addAll(pair.left());
      listed.addAll(pair.right());
    }
    return listed;
  }

  List<Line> lines() {
    List<Line> lines = new ArrayList<>(given);
    int[] taken = idsTaken();
    for (int id = 1; lines.size() < size; id++) {
      if (Arrays.binarySearch(taken, id) < 0) {
        Face face = Face.of(id);
        lines.add(Line.of(face, face));
      }
    }
    return lines;
  }

  /** The tiles of each of these faces among so many pairs. It makes no numbered lines. */
  ImmutableMap<Face, Integer> count(Collection<Face> wanted, int pairs) {
    Map<Face, Integer> tiles = new HashMap<>();
    for (int line = 0; line < given.size(); line++) {
      tiles.merge(given.get(line).left(), pairsOfLine(line, pairs), Integer::sum);
      tiles.merge(given.get(line).right(), pairsOfLine(line, pairs), Integer::sum);
    }
    int[] taken = idsTaken();
    return Maps.toMap(
        wanted,
        face -> {
          int found = face.hasId() && face.id() > 0 ? Arrays.binarySearch(taken, face.id()) : 0;
          if (found >= 0) {
            return tiles.getOrDefault(face, 0);
          }
          int takenBefore = -found - 1;
          long line = given.size() + (face.id() - 1L - takenBefore);
          return line < size ? 2 * pairsOfLine((int) line, pairs) : tiles.getOrDefault(face, 0);
        });
  }

  private int pairsOfLine(int line, int pairs) {
    return pairs / size + (line < pairs % size ? 1 : 0);
  }

  /** The numbers from 1 that the matching uses, in ascending order. */
  private int[] idsTaken() {
    // No stream: loading one's classes would show in the time of the first deal.
    IntList taken = new IntList();
    for (Face face : facesOf(matching)) {
      if (face.hasId() && face.id() > 0) {
        taken.add(face.id());
      }
    }
    int[] ids = taken.toArray();
    Arrays.sort(ids);
    return ids;
  }
}
