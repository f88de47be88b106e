package dev.lianliankan.examples.swing.board;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.examples.swing.art.TileArt;
import dev.lianliankan.examples.swing.art.TileState;
import dev.lianliankan.examples.swing.look.Theme;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.Timer;

/**
 * Shows a board. It fills its room, and belongs in a scroll pane for boards too large to fit.
 * Animations never hold up input, and repaint only where something moves.
 */
@SuppressWarnings("serial") // Never serialised.
public final class BoardView extends JComponent {
  private static final long FALL_MILLIS = 220;
  private static final long SHUFFLE_MILLIS = 550;

  private final Scene scene = new Scene();
  private final Marks marks = new Marks(cell -> repaint(cellBounds(cell)));
  private final Timer frames = new Timer(15, tick -> advance());
  private final Timer refusal = new Timer(280, tick -> marks.set(TileState.REFUSED, List.of()));
  private KeyCursor keyCursor = new KeyCursor(Position.of(0, 0), false);
  private boolean wide;

  /** Creates a view that reports each cell picked with the mouse or the keyboard. */
  public BoardView(Consumer<Position> picked) {
    setOpaque(true);
    setFocusable(true);
    refusal.setRepeats(false);
    BoardInput.install(this, picked);
  }

  /** Shows another board at once. */
  public void showBoard(Board board) {
    scene.stopFlashes();
    scene.set(board, ShiftAnimation.NONE);
    wide = board.faceCounts().keySet().stream().anyMatch(TileArt::wantsWideTile);
    keyCursor = keyCursor.within(board);
    setPreferredSize(Geometry.leastRoom(board, wide));
    revalidate();
    repaint();
  }

  /** Shows a pair leaving by its path, and then the falls that lead to the given board. */
  public void showMove(LinkPath path, List<TileShift> falls, Board after) {
    Move move = path.move();
    Map<Position, Face> pair =
        Map.of(
            move.first(),
            board().faceAt(move.first()).orElseThrow(),
            move.second(),
            board().faceAt(move.second()).orElseThrow());
    scene.add(new MatchAnimation(path, pair, now()));
    launch(after, falls, MatchAnimation.HOLD_MILLIS, FALL_MILLIS);
  }

  /** Shows the tiles flying to their places on the given board, once the last path has faded. */
  public void showShuffle(List<TileShift> shifts, Board after) {
    launch(
        after,
        shifts,
        scene.isMoving() ? MatchAnimation.HOLD_MILLIS + MatchAnimation.FADE_MILLIS : 0,
        SHUFFLE_MILLIS);
  }

  /** Shows an earlier board, with the tiles that had moved since then going back. */
  public void showUndo(List<TileShift> shifts, Board earlier) {
    showBoard(earlier);
    launch(earlier, shifts, 0, FALL_MILLIS);
  }

  /** Gives these tiles a look, and takes it from those that had it. A refusal soon wears off. */
  public void mark(TileState state, List<Position> tiles) {
    marks.set(state, tiles);
    if (state == TileState.REFUSED) {
      refusal.restart();
    }
  }

  /** Returns the tiles that have a look. */
  public List<Position> marked(TileState state) {
    return marks.get(state);
  }

  /** Scrolls until a cell can be seen. */
  public void reveal(Position cell) {
    scrollRectToVisible(geometry().withMargin(cellBounds(cell)));
  }

  /** Returns the board that shows once all has come to rest. */
  public Board board() {
    return scene.board();
  }

  /** Returns whether an animation is running. */
  public boolean isMoving() {
    return scene.isMoving();
  }

  /** Returns where a cell is drawn. */
  public Rectangle cellBounds(Position cell) {
    return geometry().cell(cell);
  }

  /** Returns the cell that the keyboard points at. */
  public Position cursorCell() {
    return keyCursor.cell();
  }

  KeyCursor keyCursor() {
    return keyCursor;
  }

  void setKeyCursor(KeyCursor next) {
    repaint(cellBounds(keyCursor.cell()));
    keyCursor = next;
    repaint(cellBounds(next.cell()));
  }

  Position cellAt(Point point) {
    return scene.cellAt(point, geometry(), now());
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Theme.smooth(graphics.create());
    g.clipRect(0, 0, getWidth(), getHeight());
    g.setColor(Theme.BOARD);
    g.fill(g.getClipBounds());
    scene.paint(g, geometry(), marks, now());
    keyCursor.paint(g, geometry());
    g.dispose();
  }

  private void launch(Board after, List<TileShift> shifts, long delay, long length) {
    advance();
    Geometry geometry = geometry();
    Rectangle visible = getVisibleRect();
    // On a huge board a million tiles may move; those out of sight simply arrive.
    List<TileShift> seen =
        shifts.stream()
            .filter(
                shift ->
                    visible.intersects(geometry.cell(shift.from()))
                        || visible.intersects(geometry.cell(shift.to())))
            .toList();
    scene.set(after, new ShiftAnimation(seen, now() + delay, length));
    frames.start();
  }

  private void advance() {
    scene.advance(geometry(), now(), this::repaint);
    if (!scene.isMoving()) {
      frames.stop();
    }
  }

  private Geometry geometry() {
    return Geometry.fit(board(), wide, getSize());
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
