package dev.lianliankan.examples.tiny;

import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A whole Swing game to copy. Click two equal tiles to remove them; right-click for a hint. */
@SuppressWarnings("serial")
public final class TinySwing extends JPanel {
  private static final int ROWS = 6;
  private static final int COLS = 10;
  static final int CELL = 60;

  Board board = deal();
  private Optional<Position> selected = Optional.empty();
  private List<Position> path = List.of();
  private final Timer pathEraser = new Timer(400, event -> showPath(List.of()));

  TinySwing() {
    // Paths may run round the board, so leave a margin of one cell.
    setPreferredSize(new Dimension((COLS + 2) * CELL, (ROWS + 2) * CELL));
    setBackground(new Color(0x1C4650));
    pathEraser.setRepeats(false);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (SwingUtilities.isRightMouseButton(event)) {
              Lianliankan.hint(board).move().ifPresent(move -> showPath(corners(move)));
            } else {
              pick(Position.of(event.getY() / CELL - 1, event.getX() / CELL - 1));
            }
          }
        });
  }

  private static Board deal() {
    return Lianliankan.deal(ROWS, COLS, System.nanoTime()).board();
  }

  private void pick(Position cell) {
    Optional<Position> first = selected;
    boolean another = board.hasTile(cell) && !first.equals(Optional.of(cell));
    selected = another ? Optional.of(cell) : Optional.empty();
    repaint();
    first.ifPresent(tile -> play(Move.of(tile, cell)));
  }

  private void play(Move move) {
    Play play = Lianliankan.play(board, move);
    if (!play.isLegal()) {
      return;
    }
    showPath(corners(move));
    selected = Optional.empty();
    board = play.board();
    if (board.isCleared()) {
      tell("Cleared", "Well done! Here is another board.");
      board = deal();
    } else if (Moves.isStuck(board)) {
      tell("Stuck", "No move is left, so the tiles will be shuffled.");
      board = Lianliankan.shuffle(board, System.nanoTime()).map(Shuffle::board).orElseThrow();
    }
    repaint();
  }

  private void tell(String title, String message) {
    JOptionPane.showMessageDialog(this, message, title, JOptionPane.PLAIN_MESSAGE);
  }

  private List<Position> corners(Move move) {
    return Moves.path(board, move).orElseThrow().points();
  }

  private void showPath(List<Position> corners) {
    path = corners;
    if (!corners.isEmpty()) {
      pathEraser.restart();
    }
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setFont(new Font(Font.SANS_SERIF, Font.BOLD, CELL / 2));
    for (Position tile : board.tiles()) {
      int face = board.faceAt(tile).orElseThrow().id();
      int x = centre(tile.col());
      int y = centre(tile.row());
      boolean chosen = selected.equals(Optional.of(tile));
      g.setColor(chosen ? Color.WHITE : Color.getHSBColor(face * 0.382f, 0.45f, 0.95f));
      g.fillRoundRect(x - CELL / 2 + 3, y - CELL / 2 + 3, CELL - 6, CELL - 6, 14, 14);
      String letter = Character.toString('A' + face - 1);
      g.setColor(Color.DARK_GRAY);
      g.drawString(letter, x - g.getFontMetrics().stringWidth(letter) / 2, y + CELL / 6);
    }
    g.setColor(Color.ORANGE);
    g.setStroke(new BasicStroke(6, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    int[] xs = path.stream().mapToInt(corner -> centre(corner.col())).toArray();
    int[] ys = path.stream().mapToInt(corner -> centre(corner.row())).toArray();
    g.drawPolyline(xs, ys, path.size());
    g.dispose();
  }

  private static int centre(int rowOrCol) {
    return (rowOrCol + 1) * CELL + CELL / 2;
  }

  public static void main(String[] args) {
    SwingUtilities.invokeLater(
        () -> {
          JFrame frame = new JFrame("Lianliankan: click two equal tiles, right-click for a hint");
          frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
          frame.add(new TinySwing());
          frame.pack();
          frame.setResizable(false);
          frame.setVisible(true);
        });
  }
}
