package dev.lianliankan.search.internal.pairing;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.state.GridState;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import dev.lianliankan.search.internal.TileCounts;
import java.util.List;

/**
 * Decides a board without gravity. A large or roomy one is first played greedily. If that goes
 * wrong it is nearly always near the end, so ever longer endgames are searched before the whole
 * board is.
 */
public final class PairingSolver {
  private static final int LARGE_TILE_COUNT = 1000;
  private static final int ROOMY_TILE_COUNT = 200;
  private static final int ROOMY_TILES_PER_FAMILY = 10;
  private static final int SHORTEST_UNDO = 16;
  private static final int NODES_PER_ENDGAME = 200;

  private PairingSolver() {}

  /** The counts must be even. The guide is moves worth trying first, which need not be legal. */
  public static SearchResult solve(
      Board board, TileCounts counts, List<Move> guide, boolean withProof, Meter meter) {
    List<Move> firstTry = guide;
    if (isLargeOrRoomy(board, counts)) {
      LongList moves = new LongList(board.tileCount() / 2);
      GridState state = new GridState(board, meter::work);
      follow(state, guide, moves, meter);
      Sweeping.play(state, moves, meter);
      if (finish(state.toBoard(), moves, meter) || mendEndgame(board, moves, meter)) {
        return SearchResult.solved(moves.toArray());
      }
      firstTry = guide.isEmpty() ? new MoveList(moves.toArray()) : guide;
    }
    return requireNonNull(PairingSearch.solve(board, counts, firstTry, Meter.NO_LIMIT, meter));
  }

  private static boolean isLargeOrRoomy(Board board, TileCounts counts) {
    int families = counts.familyCount();
    return board.tileCount() > LARGE_TILE_COUNT
        || board.tileCount() > Math.max(ROOMY_TILE_COUNT, ROOMY_TILES_PER_FAMILY * families - 1);
  }

  private static void follow(GridState state, List<Move> guide, LongList moves, Meter meter) {
    for (Move move : guide) {
      meter.work(64);
      if (state.tryPlay(move)) {
        moves.add(MoveList.pack(move));
      }
    }
  }

  /** Replaces the last moves by some that clear the board, if it finds any. */
  private static boolean mendEndgame(Board board, LongList moves, Meter meter) {
    for (int undone = SHORTEST_UNDO; undone < moves.size() / 2; undone *= 4) {
      moves.truncate(moves.size() - undone);
      GridState state = new GridState(board);
      for (int i = 0; i < moves.size(); i++) {
        meter.work(8);
        state.play(moves.get(i));
      }
      if (finish(state.toBoard(), moves, meter)) {
        return true;
      }
    }
    return false;
  }

  /** Adds moves that clear an endgame, if a short search finds any. */
  private static boolean finish(Board endgame, LongList moves, Meter meter) {
    if (endgame.isCleared()) {
      return true;
    }
    SearchResult result =
        PairingSearch.solve(endgame, new TileCounts(endgame), List.of(), NODES_PER_ENDGAME, meter);
    long[] rest = result == null ? null : result.solution();
    if (rest == null) {
      return false;
    }
    for (long move : rest) {
      moves.add(move);
    }
    return true;
  }
}
