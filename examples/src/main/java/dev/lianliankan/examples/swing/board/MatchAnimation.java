package dev.lianliankan.examples.swing.board;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Position;
import dev.lianliankan.examples.swing.art.TileImages;
import dev.lianliankan.examples.swing.art.TileState;
import dev.lianliankan.examples.swing.look.Theme;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.Map;

/** A pair that has left the board: its tiles and their path stay for a moment, then fade. */
record MatchAnimation(LinkPath path, Map<Position, Face> tiles, long start) {
  static final long HOLD_MILLIS = 190;
  static final long FADE_MILLIS = 170;
  private static final Color GLOW = new Color(Theme.GOLD.getRGB() & 0x50FFFFFF, true);

  boolean isOver(long now) {
    return now >= start + HOLD_MILLIS + FADE_MILLIS;
  }

  Rectangle bounds(Geometry geometry) {
    return path.points().stream().map(geometry::cell).reduce(Rectangle::union).orElseThrow();
  }

  void paint(Graphics2D target, Geometry geometry, TileImages images, long now) {
    Graphics2D g = (Graphics2D) target.create();
    float faded = (float) (now - start - HOLD_MILLIS) / FADE_MILLIS;
    g.setComposite(AlphaComposite.SrcOver.derive(1 - Math.max(0, Math.min(1, faded))));

    Path2D line = line(geometry);
    stroke(g, line, GLOW, geometry.cellHeight() * 0.24f);
    stroke(g, line, Theme.GOLD, geometry.cellHeight() * 0.1f);
    stroke(g, line, Color.WHITE, geometry.cellHeight() * 0.03f);

    tiles.forEach((at, face) -> images.paintTile(g, geometry.cell(at), face, TileState.SELECTED));
    g.dispose();
  }

  private Path2D line(Geometry geometry) {
    Path2D line = new Path2D.Float();
    Point first = geometry.centre(path.points().get(0));
    line.moveTo(first.x, first.y);
    path.points().stream().skip(1).map(geometry::centre).forEach(at -> line.lineTo(at.x, at.y));
    return line;
  }

  private static void stroke(Graphics2D g, Path2D line, Color colour, float width) {
    g.setColor(colour);
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(line);
  }
}
