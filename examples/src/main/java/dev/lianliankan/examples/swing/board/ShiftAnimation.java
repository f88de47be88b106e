package dev.lianliankan.examples.swing.board;

import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tiles on their way to new cells, in a fall or a shuffle. Times are in milliseconds. */
final class ShiftAnimation {
  static final ShiftAnimation NONE = new ShiftAnimation(List.of(), 0, 1);

  private final List<TileShift> shifts;
  private final Set<Position> targets;
  private final long start;
  private final long length;

  ShiftAnimation(List<TileShift> shifts, long start, long length) {
    this.shifts = shifts;
    this.targets = shifts.stream().map(TileShift::to).collect(Collectors.toSet());
    this.start = start;
    this.length = length;
  }

  List<TileShift> shifts() {
    return shifts;
  }

  boolean isBoundFor(Position cell) {
    return targets.contains(cell);
  }

  boolean isOver(long now) {
    return shifts.isEmpty() || now >= start + length;
  }

  Rectangle place(TileShift shift, Geometry geometry, long now) {
    double time = Math.max(0, Math.min(1, (double) (now - start) / length));
    double share = time * time * (3 - 2 * time);
    Rectangle place = geometry.cell(shift.from());
    Rectangle target = geometry.cell(shift.to());
    place.translate(
        (int) Math.round((target.x - place.x) * share),
        (int) Math.round((target.y - place.y) * share));
    return place;
  }

  /** Returns where the tile that now shows at a point will land. */
  Optional<Position> targetOfTileAt(Point point, Geometry geometry, long now) {
    return shifts.stream()
        .filter(shift -> place(shift, geometry, now).contains(point))
        .map(TileShift::to)
        .reduce((under, over) -> over);
  }

  Optional<Rectangle> bounds(Geometry geometry) {
    return shifts.stream()
        .map(shift -> geometry.cell(shift.from()).union(geometry.cell(shift.to())))
        .reduce(Rectangle::union);
  }
}
