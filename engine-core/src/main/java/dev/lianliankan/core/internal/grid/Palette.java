package dev.lianliankan.core.internal.grid;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * The faces behind a grid's codes, with the matching compiled to numbers.
 *
 * <p>A <em>family</em> is a lone face, a group or a pair. Its <em>kinds</em> are 2f and, for the
 * other side of a pair, 2f + 1. Two tiles match when the kind of one is the mate of the other.
 */
public final class Palette {
  private final ImmutableList<Face> faces;
  private final int[] kinds;
  private final int[] mates;
  private final int familyCount;

  /** The faces must be distinct. */
  public Palette(List<Face> faces, Matching matching) {
    this.faces = ImmutableList.copyOf(faces);
    kinds = new int[faces.size()];
    mates = new int[faces.size()];
    // A matching hands out one set for each group and side, so identity spares hashing big sets.
    IdentityHashMap<Set<Face>, Integer> kindOfSet = new IdentityHashMap<>();
    int families = 0;
    for (int code = 0; code < kinds.length; code++) {
      Face face = faces.get(code);
      Set<Face> partners = matching.partnersOf(face);
      boolean sided = !partners.contains(face);
      if (!sided && partners.size() == 1) {
        kinds[code] = 2 * families++;
        mates[code] = kinds[code];
        continue;
      }
      Set<Face> own = sided ? matching.partnersOf(partners.iterator().next()) : partners;
      if (!kindOfSet.containsKey(own)) {
        kindOfSet.put(partners, 2 * families + 1);
        kindOfSet.put(own, 2 * families++);
      }
      kinds[code] = kindOfSet.getOrDefault(own, 0);
      mates[code] = sided ? kinds[code] ^ 1 : kinds[code];
    }
    familyCount = families;
  }

  public List<Face> faces() {
    return faces;
  }

  public Face face(int code) {
    return faces.get(code);
  }

  public int size() {
    return kinds.length;
  }

  public int familyCount() {
    return familyCount;
  }

  public int family(int code) {
    return kinds[code] >> 1;
  }

  public int kind(int code) {
    return kinds[code];
  }

  /** The kind that tiles of this code match. */
  public int mate(int code) {
    return mates[code];
  }

  public boolean matches(int code, int otherCode) {
    return mates[code] == kinds[otherCode];
  }
}
