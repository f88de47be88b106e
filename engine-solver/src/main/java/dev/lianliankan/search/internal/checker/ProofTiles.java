package dev.lianliankan.search.internal.checker;

import com.google.common.primitives.Ints;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Proof;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A board's tiles by their numbers in a proof, and which of them could leave together. */
public final class ProofTiles {
  private static final int[] NONE = {};

  final Board board;
  final List<Position> cells;

  /** For each tile, those on its own side of a pair rule, or else those that match it. */
  private final int[][] alike;

  /** For each tile, those whose faces match its own. It may be among them itself. */
  final int[][] matching;

  public ProofTiles(Board board) {
    this.board = board;
    cells = Proof.cellsByTile(board);
    Matching rule = board.rules().matching();
    List<Face> faces = new ArrayList<>();
    board.tiles().forEach(cell -> faces.addAll(board.cellAt(cell).faces()));
    // Faces that match the same faces are alike. The first face that they match stands for them.
    Map<Face, List<Integer>> byPartner = new HashMap<>();
    for (int tile = 0; tile < count(); tile++) {
      Face partner = firstPartner(rule, faces.get(tile));
      byPartner.computeIfAbsent(partner, unused -> new ArrayList<>()).add(tile);
    }
    Map<Face, int[]> sides = new HashMap<>();
    byPartner.forEach((partner, tiles) -> sides.put(partner, Ints.toArray(tiles)));
    alike = new int[count()][];
    matching = new int[count()][];
    for (int tile = 0; tile < count(); tile++) {
      Face partner = firstPartner(rule, faces.get(tile));
      alike[tile] = sides.getOrDefault(partner, NONE);
      matching[tile] = sides.getOrDefault(firstPartner(rule, partner), NONE);
    }
  }

  private static Face firstPartner(Matching rule, Face face) {
    return rule.partnersOf(face).iterator().next();
  }

  public int count() {
    return cells.size();
  }

  /** Whether each face and group has an even count, and the sides of each pair rule equal ones. */
  public boolean countsPair() {
    for (int tile = 0; tile < count(); tile++) {
      int own = alike[tile].length;
      if (alike[tile] == matching[tile] ? own % 2 == 1 : own != matching[tile].length) {
        return false;
      }
    }
    return true;
  }

  /** Whether the two match and are not in one stack. */
  boolean areCandidates(int one, int other) {
    return matching[one] == alike[other] && !cells.get(one).equals(cells.get(other));
  }
}
