package dev.lianliankan.examples.swing.window;

import dev.lianliankan.examples.swing.board.BoardView;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JScrollPane;
import javax.swing.OverlayLayout;

/**
 * The middle of the window: the board, scrolling if it must, and a curtain that can hide it. The
 * board keeps the keyboard behind the curtain, so no key is lost as that comes and goes.
 */
public final class Stage {
  private static final int SCROLL_STEP = 26;

  private final JLayeredPane layers = new JLayeredPane();
  private final Curtain curtain;

  Stage(BoardView view, Runnable lift) {
    curtain = new Curtain(lift);
    JScrollPane scroller = new JScrollPane(view);
    scroller.setBorder(null);
    scroller.getVerticalScrollBar().setUnitIncrement(SCROLL_STEP);
    scroller.getHorizontalScrollBar().setUnitIncrement(SCROLL_STEP);
    layers.setLayout(new OverlayLayout(layers));
    layers.add(scroller, JLayeredPane.DEFAULT_LAYER);
    layers.add(curtain, JLayeredPane.MODAL_LAYER);
  }

  JComponent component() {
    return layers;
  }

  /** Hides the tiles behind these words, or behind nothing if the heading is empty. */
  public void cover(String heading, String advice) {
    curtain.say(heading, advice);
    curtain.setVisible(true);
  }

  /** Shows the tiles. */
  public void uncover() {
    curtain.setVisible(false);
  }
}
