package dev.lianliankan.examples.swing.art;

import dev.lianliankan.core.Face;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Paints tiles from images that are drawn once, at the screen's true resolution. */
public final class TileImages {
  /** More than a screen holds, yet a bound for boards with a million faces. */
  private static final int MOST_IMAGES = 8_000;

  private static final Object WALL = new Object();

  private record Tile(Face face, TileState state) {}

  private final Map<Object, BufferedImage> images = new HashMap<>();
  private int width;
  private int height;

  /** Paints a tile over a cell. */
  public void paintTile(Graphics2D g, Rectangle cell, Face face, TileState state) {
    paint(g, cell, new Tile(face, state), art -> art.tile(face, state));
  }

  /** Paints a wall over a cell. */
  public void paintWall(Graphics2D g, Rectangle cell) {
    paint(g, cell, WALL, TileArt::wall);
  }

  private void paint(
      Graphics2D g, Rectangle cell, Object key, Function<TileArt, BufferedImage> draw) {
    AffineTransform screen = g.getTransform();
    int across = (int) Math.ceil(cell.width * screen.getScaleX());
    int down = (int) Math.ceil(cell.height * screen.getScaleY());
    if (across != width || down != height || images.size() > MOST_IMAGES) {
      images.clear();
      width = across;
      height = down;
    }
    BufferedImage image =
        images.computeIfAbsent(key, absent -> draw.apply(new TileArt(across, down)));
    g.drawImage(image, cell.x, cell.y, cell.width, cell.height, null);
  }
}
