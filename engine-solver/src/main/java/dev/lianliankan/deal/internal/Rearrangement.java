package dev.lianliankan.deal.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * <strong>Frozen.</strong> Tells which tile went where between two boards with the same tiles. A
 * save holds only the boards of a shuffle, so the ids of a resumed game depend on this.
 */
public final class Rearrangement {
  private Rearrangement() {}

  /**
   * From where each tile that moved was to where it is, in row-major order and top first. A tile
   * stays if its face is still in its slot. The others of each face keep their order.
   */
  public static ImmutableBiMap<Slot, Slot> between(Board before, Board after) {
    Map<Face, Queue<Slot>> arrivals = new HashMap<>();
    for (Slot to : slotsThatDiffer(after, before)) {
      arrivals.computeIfAbsent(to.faceOn(after), face -> new ArrayDeque<>()).add(to);
    }
    ImmutableBiMap.Builder<Slot, Slot> moved = ImmutableBiMap.builder();
    for (Slot from : slotsThatDiffer(before, after)) {
      moved.put(from, requireNonNull(arrivals.get(from.faceOn(before))).remove());
    }
    return moved.build();
  }

  /** One shift for each tile that is on another cell. */
  public static ImmutableList<TileShift> shifts(Board before, Board after) {
    ImmutableList.Builder<TileShift> shifts = ImmutableList.builder();
    between(before, after)
        .forEach(
            (from, to) -> {
              if (!from.cell.equals(to.cell)) {
                shifts.add(TileShift.of(from.faceOn(before), from.cell, to.cell));
              }
            });
    return shifts.build();
  }

  /** The slots of a board in which another has no tile, or one of another face. */
  private static List<Slot> slotsThatDiffer(Board board, Board other) {
    List<Slot> slots = new ArrayList<>();
    for (Position cell : board.tiles()) {
      List<Face> faces = board.cellAt(cell).faces();
      List<Face> there = other.cellAt(cell).faces();
      for (int depth = 0; depth < faces.size(); depth++) {
        if (depth >= there.size() || !there.get(depth).equals(faces.get(depth))) {
          slots.add(new Slot(cell, depth));
        }
      }
    }
    return slots;
  }
}
