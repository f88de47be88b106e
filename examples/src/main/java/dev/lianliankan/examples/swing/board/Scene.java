package dev.lianliankan.examples.swing.board;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.examples.swing.art.TileImages;
import dev.lianliankan.examples.swing.look.Theme;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A board, and what is still moving on it. The board is always the one after the last action. */
final class Scene {
  private final TileImages images = new TileImages();
  private final List<MatchAnimation> flashes = new ArrayList<>();
  private Board board = Board.builder(1, 1).build();
  private ShiftAnimation flight = ShiftAnimation.NONE;

  Board board() {
    return board;
  }

  void set(Board next, ShiftAnimation towardsIt) {
    board = next;
    flight = towardsIt;
  }

  void add(MatchAnimation flash) {
    flashes.add(flash);
  }

  void stopFlashes() {
    flashes.clear();
  }

  boolean isMoving() {
    return !flashes.isEmpty() || !flight.shifts().isEmpty();
  }

  /** Reports the areas in which something moves, and then forgets what has come to rest. */
  void advance(Geometry geometry, long now, Consumer<Rectangle> changed) {
    flashes.forEach(flash -> changed.accept(flash.bounds(geometry)));
    flight.bounds(geometry).ifPresent(changed);
    flashes.removeIf(flash -> flash.isOver(now));
    if (flight.isOver(now)) {
      flight = ShiftAnimation.NONE;
    }
  }

  /** A quick player aims at a tile where it shows, which in a fall is not yet where it is. */
  Position cellAt(Point point, Geometry geometry, long now) {
    Position under = geometry.at(point);
    return flight
        .targetOfTileAt(point, geometry, now)
        .orElse(flight.isBoundFor(under) ? Position.of(-1, -1) : under);
  }

  void paint(Graphics2D g, Geometry geometry, Marks marks, long now) {
    Rectangle clip = g.getClipBounds();
    paintFence(g, geometry);
    for (Position at : geometry.cellsIn(clip)) {
      Rectangle cell = geometry.cell(at);
      if (board.isWall(at)) {
        images.paintWall(g, cell);
      } else if (board.hasTile(at) && !flight.isBoundFor(at)) {
        images.paintTile(g, cell, board.faceAt(at).orElseThrow(), marks.stateOf(at));
      } else {
        g.setColor(Theme.RAISED);
        g.fillOval((int) cell.getCenterX() - 2, (int) cell.getCenterY() - 2, 4, 4);
      }
    }
    flashes.forEach(flash -> flash.paint(g, geometry, images, now));
    for (TileShift shift : flight.shifts()) {
      Rectangle place = flight.place(shift, geometry, now);
      if (place.intersects(clip)) {
        images.paintTile(g, place, shift.face(), marks.stateOf(shift.to()));
      }
    }
  }

  private void paintFence(Graphics2D g, Geometry geometry) {
    if (board.rules().border() == Border.CLOSED) {
      int gap = geometry.cellHeight() / 7;
      Rectangle fence = geometry.area();
      fence.grow(gap, gap);
      g.setColor(Theme.RAISED);
      g.setStroke(new BasicStroke(gap));
      g.drawRoundRect(fence.x, fence.y, fence.width, fence.height, 3 * gap, 3 * gap);
    }
  }
}
