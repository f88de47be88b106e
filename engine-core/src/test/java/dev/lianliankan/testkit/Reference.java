package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.TileShift;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/**
 * The rules, written to be read rather than to be fast. One path or one move costs up to the cells
 * times the board's side. {@link #isSolvable}, {@link #safeMoves}, {@link #winRate} and {@link
 * #looks} try every game, so keep them to about 20 tiles, or 12 with sliding. Thread-safe.
 */
public final class Reference {
  private Reference() {}

  /** Returns whether two tiles that show these faces match. */
  public static boolean matches(Rules rules, Face one, Face other) {
    for (Set<Face> group : rules.matching().groups()) {
      if (group.contains(one)) {
        return group.contains(other);
      }
    }
    for (Matching.Pair pair : rules.matching().pairs()) {
      if (pair.left().contains(one)) {
        return pair.right().contains(other);
      }
      if (pair.right().contains(one)) {
        return pair.left().contains(other);
      }
    }
    return one.equals(other);
  }

  /** Returns whether the cell has a tile on top, with no ice over it. */
  public static boolean canBeChosen(Board board, Position cell) {
    return !Cells.at(board, cell).faces().isEmpty() && Cells.at(board, cell).ice() == 0;
  }

  /**
   * Returns every other tile that a path within the turn limit joins to this one, whatever its face
   * or ice, with the fewest turns and then the fewest steps. It is empty if no tile is there.
   */
  public static SortedMap<Position, Route> routesFrom(Board board, Position tile) {
    return SlowPaths.routesFrom(board, tile);
  }

  /**
   * Returns the best route within the turn limit between two tiles, whatever their faces or ice.
   * That of a slide runs by its stop, if the slide is possible.
   */
  public static Optional<Route> route(Board board, Move move) {
    if (!move.isSlide()) {
      return Optional.ofNullable(routesFrom(board, move.first()).get(move.second()));
    }
    return namesTwoTiles(board, move) && SlowSlides.isPossible(board, move)
        ? Optional.of(Route.of(1, Cells.distance(move.first(), move.second())))
        : Optional.empty();
  }

  /** Returns whether the move names two tiles that can be chosen, match, and have a route. */
  public static boolean isLegal(Board board, Move move) {
    return tilesMatch(board, move) && route(board, move).isPresent();
  }

  /**
   * Returns whether the path is that of a link: it joins two matching tiles that can be chosen,
   * through empty cells and gaps, within the border and the turn limit. It need not be the best
   * path.
   */
  public static boolean isLegal(Board board, LinkPath path) {
    return tilesMatch(board, path.move())
        && path.turns() <= board.rules().turns()
        && SlowPaths.isClear(board, path);
  }

  /**
   * Returns the legal links, in row-major order of their first cell and then of their second; then
   * the legal slides, in the order of pusher, partner and stop.
   */
  public static List<Move> moves(Board board) {
    List<Move> moves = new ArrayList<>();
    for (Position first : Cells.tiles(board)) {
      for (Position second : routesFrom(board, first).tailMap(first).keySet()) {
        Move move = Move.of(first, second);
        if (tilesMatch(board, move)) {
          moves.add(move);
        }
      }
    }
    if (board.rules().sliding()) {
      SlowSlides.candidates(board).stream()
          .filter(move -> isLegal(board, move))
          .forEach(moves::add);
    }
    return List.copyOf(moves);
  }

  /**
   * Returns the board after any slide, the two tiles leaving, the chipping of ice and the fall. It
   * does not ask whether the move {@linkplain #isLegal(Board, Move) is legal}.
   *
   * @throws IllegalArgumentException unless the move names two different tiles and, if it is a
   *     slide, has a run with room to move
   */
  public static Board play(Board board, Move move) {
    return new SlowPlay(board, move).board();
  }

  /**
   * Returns the top tiles of the cells that fall in {@link #play}, in row-major order of where they
   * were once the two tiles had left.
   */
  public static List<TileShift> falls(Board board, Move move) {
    return new SlowPlay(board, move).falls();
  }

  /** Returns whether each move is legal in its turn, and no tile is left after the last. */
  public static boolean clears(Board board, List<Move> moves) {
    Board now = board;
    for (Move move : moves) {
      if (!isLegal(now, move)) {
        return false;
      }
      now = play(now, move);
    }
    return Cells.tiles(now).isEmpty();
  }

  /** Returns whether some sequence of moves clears the board. A cleared board is solvable. */
  public static boolean isSolvable(Board board) {
    return new SlowSearch().isSolvable(board);
  }

  /** Returns the legal moves after which the board is solvable, in the order of {@link #moves}. */
  public static List<Move> safeMoves(Board board) {
    SlowSearch search = new SlowSearch();
    return moves(board).stream().filter(move -> search.isSolvable(play(board, move))).toList();
  }

  /** Returns the chance that a player who picks uniformly among the legal moves wins. */
  public static double winRate(Board board) {
    return new SlowSearch().outlook(board).wins();
  }

  /**
   * Returns how many tiles that player inspects to find a move, as a mean over all moves of all
   * games; 0 if no move is legal.
   */
  public static double looks(Board board) {
    SlowSearch.Outlook outlook = new SlowSearch().outlook(board);
    return outlook.moves() == 0 ? 0 : outlook.looks() / outlook.moves();
  }

  static boolean namesTwoTiles(Board board, Move move) {
    return board.hasTile(move.first())
        && board.hasTile(move.second())
        && !move.first().equals(move.second());
  }

  private static boolean tilesMatch(Board board, Move move) {
    return namesTwoTiles(board, move)
        && canBeChosen(board, move.first())
        && canBeChosen(board, move.second())
        && matches(
            board.rules(),
            board.faceAt(move.first()).orElseThrow(),
            board.faceAt(move.second()).orElseThrow());
  }
}
