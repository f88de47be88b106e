package dev.lianliankan.core;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.util.MoveList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the steps of a fall, up to two for each tile, into one shift for each tile. */
final class FallLog implements ChangeListener {
  private final Map<Position, Position> origins = new HashMap<>();

  @Override
  public void fell(int fromCell, int toCell) {
    Position from = MoveList.position(fromCell);
    Position origin = origins.remove(from);
    origins.put(MoveList.position(toCell), origin == null ? from : origin);
  }

  ImmutableList<TileShift> shifts(Grid settled, Palette palette) {
    List<TileShift> shifts = new ArrayList<>(origins.size());
    origins.forEach(
        (to, from) ->
            shifts.add(TileShift.of(palette.face(settled.code(to.row(), to.col())), from, to)));
    return ImmutableList.sortedCopyOf(Comparator.comparing(TileShift::from), shifts);
  }
}
