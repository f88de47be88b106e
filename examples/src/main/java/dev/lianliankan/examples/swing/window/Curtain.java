package dev.lianliankan.examples.swing.window;

import dev.lianliankan.core.Face;
import dev.lianliankan.examples.swing.art.TileImages;
import dev.lianliankan.examples.swing.art.TileState;
import dev.lianliankan.examples.swing.look.Theme;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JComponent;

/** Stands in for the board while the game is paused, or a board is being dealt. */
@SuppressWarnings("serial") // Never serialised.
final class Curtain extends JComponent {
  private static final List<Face> EMBLEM = List.of(Face.of("连"), Face.of("连"), Face.of("看"));
  private static final int TILE = 84;

  private final TileImages images = new TileImages();
  private String heading = "";
  private String advice = "";

  Curtain(Runnable lift) {
    setOpaque(true);
    setFocusable(false);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            lift.run();
          }
        });
  }

  void say(String newHeading, String newAdvice) {
    if (!heading.equals(newHeading) || !advice.equals(newAdvice)) {
      heading = newHeading;
      advice = newAdvice;
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Theme.smooth(graphics.create());
    g.setColor(Theme.TABLE);
    g.fillRect(0, 0, getWidth(), getHeight());
    if (!heading.isEmpty()) {
      paintWords(g);
    }
    g.dispose();
  }

  private void paintWords(Graphics2D g) {
    int middle = getHeight() / 2;
    int left = (getWidth() - EMBLEM.size() * TILE) / 2;
    for (int i = 0; i < EMBLEM.size(); i++) {
      Rectangle cell = new Rectangle(left + i * TILE, middle - 110, TILE, TILE + 10);
      images.paintTile(g, cell, EMBLEM.get(i), TileState.RESTING);
    }
    centre(g, heading, Theme.font(Font.BOLD, 2.4), Theme.TEXT, middle + 44);
    centre(g, advice, Theme.font(Font.PLAIN, 1.15), Theme.MUTED, middle + 80);
  }

  private void centre(Graphics2D g, String text, Font font, Color colour, int baseline) {
    g.setFont(font);
    g.setColor(colour);
    g.drawString(text, (getWidth() - g.getFontMetrics().stringWidth(text)) / 2, baseline);
  }
}
