package dev.lianliankan.core;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the steps of a fall, up to two for each tile, into one shift for each tile. */
final class FallLog implements Grid.FallListener {
  private final Map<Position, Position> origins = new HashMap<>();

  @Override
  public void fell(int fromRow, int fromCol, int toRow, int toCol) {
    Position from = Position.of(fromRow, fromCol);
    Position origin = origins.remove(from);
    origins.put(Position.of(toRow, toCol), origin == null ? from : origin);
  }

  ImmutableList<TileShift> shifts(Grid settled, Palette palette) {
    List<TileShift> shifts = new ArrayList<>(origins.size());
    origins.forEach(
        (to, from) ->
            shifts.add(TileShift.of(palette.face(settled.code(to.row(), to.col())), from, to)));
    return ImmutableList.sortedCopyOf(Comparator.comparing(TileShift::from), shifts);
  }
}
