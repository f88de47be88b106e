package dev.lianliankan.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every occupancy of a 4 x 4 board, every pair of its tiles, each border, and 0 to 3 turns. */
class ExhaustiveLinksTest {
  private static final int SIDE = 4;
  private static final int CELLS = SIDE * SIDE;
  private static final int MOST_TURNS = 3;

  /** Each pair of cells is occupied on a quarter of the boards. */
  private static final long PAIRS = CELLS * (CELLS - 1) / 2 * (1L << (CELLS - 2));

  @ParameterizedTest
  @EnumSource
  void linksPathsAndMoveListsAgreeWithTheReference(Border border) {
    Rules rules = Rules.classic().withBorder(border).withTurns(MOST_TURNS);
    long pairs =
        IntStream.range(0, 1 << CELLS)
            .parallel()
            .mapToLong(bits -> check(board(bits, rules)))
            .sum();
    assertThat(pairs).isEqualTo(PAIRS);
  }

  private static Board board(int occupancy, Rules rules) {
    BoardBuilder board = Board.builder(SIDE, SIDE).rules(rules);
    Face face = Face.of("A");
    for (int cell = 0; cell < CELLS; cell++) {
      if ((occupancy >> cell & 1) != 0) {
        board.tile(cell / SIDE, cell % SIDE, face);
      }
    }
    return board.build();
  }

  /** Returns the number of pairs checked. The best route under 3 turns settles the lower limits. */
  private static int check(Board board) {
    List<Move> pairs = new ArrayList<>();
    List<Optional<Route>> routes = new ArrayList<>();
    List<Position> tiles = board.tiles();
    for (int i = 0; i < tiles.size() - 1; i++) {
      Map<Position, Route> reached = Reference.routesFrom(board, tiles.get(i));
      for (Position other : tiles.subList(i + 1, tiles.size())) {
        pairs.add(Move.of(tiles.get(i), other));
        routes.add(Optional.ofNullable(reached.get(other)));
      }
    }
    for (int turns = 0; turns <= MOST_TURNS; turns++) {
      checkLimit(board.withRules(board.rules().withTurns(turns)), pairs, routes);
    }
    return pairs.size();
  }

  /** It compares before it asserts, since AssertJ would take most of the time. */
  private static void checkLimit(Board board, List<Move> pairs, List<Optional<Route>> routes) {
    List<Move> legal = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      Optional<Route> route = routes.get(i).filter(best -> best.turns() <= board.rules().turns());
      Optional<LinkPath> path = Moves.path(board, pairs.get(i));
      if (!path.map(Route::of).equals(route)
          || (path.isPresent() && !Reference.isLegal(board, path.get()))) {
        throw new AssertionError(
            pairs.get(i) + " takes " + route + ", not " + path + ", on\n" + board);
      }
      if (route.isPresent()) {
        legal.add(pairs.get(i));
      }
    }
    if (!Moves.all(board).equals(legal)) {
      assertThat(Moves.all(board)).as("%s", board).isEqualTo(legal);
    }
  }
}
