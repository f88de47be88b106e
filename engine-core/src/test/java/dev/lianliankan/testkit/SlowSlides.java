package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.List;

/** Where a slide can go, cell by cell. Whether its two tiles match is for {@link Reference}. */
final class SlowSlides {
  private SlowSlides() {}

  /** Both ways round the rectangle of every two tiles, in the order of the slides' six numbers. */
  static List<Move> candidates(Board board) {
    List<Move> slides = new ArrayList<>();
    List<Position> tiles = Cells.tiles(board);
    for (Position pusher : tiles) {
      for (Position partner : tiles) {
        if (pusher.row() != partner.row() && pusher.col() != partner.col()) {
          Position level = Position.of(pusher.row(), partner.col());
          Position plumb = Position.of(partner.row(), pusher.col());
          boolean levelFirst = level.row() < plumb.row();
          slides.add(Move.slide(pusher, partner, levelFirst ? level : plumb));
          slides.add(Move.slide(pusher, partner, levelFirst ? plumb : level));
        }
      }
    }
    return slides;
  }

  static boolean isPossible(Board board, Move slide) {
    return board.rules().sliding()
        && board.cellAt(slide.pusher().orElseThrow()).faces().size() == 1
        && hasRoom(board, slide)
        && SlowPaths.isClear(
            board, LinkPath.of(List.of(slide.stop().orElseThrow(), slide.partner().orElseThrow())));
  }

  /** Whether the stop is a corner of the rectangle, and there is a run with room beyond it. */
  static boolean hasRoom(Board board, Move slide) {
    Position pusher = slide.pusher().orElseThrow();
    Position partner = slide.partner().orElseThrow();
    Position stop = slide.stop().orElseThrow();
    boolean atCorner =
        stop.equals(Position.of(pusher.row(), partner.col()))
            || stop.equals(Position.of(partner.row(), pusher.col()));
    if (!atCorner || stop.equals(pusher) || stop.equals(partner)) {
      return false;
    }
    int run = run(board, slide).size();
    for (int beyond = 1; beyond <= Cells.distance(pusher, stop); beyond++) {
      Position cell = ahead(slide, run + beyond);
      if (!board.contains(cell) || board.cellAt(cell).kind() != Cell.Kind.EMPTY) {
        return false;
      }
    }
    return run > 0;
  }

  /** The unbroken line of pieces that begins beside the pusher, toward the stop. */
  static List<Position> run(Board board, Move slide) {
    List<Position> run = new ArrayList<>();
    while (Cells.isPiece(Cells.at(board, ahead(slide, run.size() + 1)))) {
      run.add(ahead(slide, run.size() + 1));
    }
    return run;
  }

  private static Position ahead(Move slide, int steps) {
    Position pusher = slide.pusher().orElseThrow();
    Position stop = slide.stop().orElseThrow();
    return Position.of(
        pusher.row() + steps * Integer.signum(stop.row() - pusher.row()),
        pusher.col() + steps * Integer.signum(stop.col() - pusher.col()));
  }
}
