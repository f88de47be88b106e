package dev.lianliankan.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one move did, for a view to show in this order: pieces slide, two tiles go and uncover
 * others, ice cracks or breaks, and pieces fall. Each step is in the coordinates that the step
 * before left, and the shifts of one step happen at once. Every list is in row-major order, shifts
 * by where the piece was. Immutable and thread-safe.
 */
@Immutable
public final class Effects {
  private static final Effects NONE =
      new Effects(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  private final ImmutableList<Shift> slid;
  private final ImmutableList<Position> removed;
  private final ImmutableList<Position> uncovered;
  private final ImmutableList<Position> cracked;
  private final ImmutableList<Position> broken;
  private final ImmutableList<Shift> fell;

  Effects(
      List<Shift> slid,
      List<Position> removed,
      List<Position> uncovered,
      List<Position> cracked,
      List<Position> broken,
      List<Shift> fell) {
    this.slid = ImmutableList.copyOf(slid);
    this.removed = ImmutableList.copyOf(removed);
    this.uncovered = ImmutableList.copyOf(uncovered);
    this.cracked = ImmutableList.copyOf(cracked);
    this.broken = ImmutableList.copyOf(broken);
    this.fell = ImmutableList.copyOf(fell);
  }

  /** Returns the effects of an action that did nothing. */
  public static Effects none() {
    return NONE;
  }

  /** Returns the pusher and the run that it pushed; nothing unless the move was a slide. */
  public List<Shift> slid() {
    return slid;
  }

  /** Returns the two cells whose top tiles went. A pusher goes from its stop. */
  public List<Position> removed() {
    return removed;
  }

  /** Returns those of the two cells where another tile of a stack now shows. */
  public List<Position> uncovered() {
    return uncovered;
  }

  /** Returns the cells that lost ice and still have some. One beside both tiles lost two layers. */
  public List<Position> cracked() {
    return cracked;
  }

  /** Returns the cells that lost their last ice: a tile there is thawed, and a crate is gone. */
  public List<Position> broken() {
    return broken;
  }

  /** Returns one shift for each piece that fell. */
  public List<Shift> fell() {
    return fell;
  }

  private List<Object> steps() {
    return Arrays.asList(slid, removed, uncovered, cracked, broken, fell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effects that && steps().equals(that.steps());
  }

  @Override
  public int hashCode() {
    return steps().hashCode();
  }

  @Override
  public String toString() {
    return ("slid " + slid + ", removed " + removed + ", uncovered " + uncovered)
        + (", cracked " + cracked + ", broken " + broken + ", fell " + fell);
  }
}
