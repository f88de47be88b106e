package dev.lianliankan.search.internal.pairing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.GridState;
import dev.lianliankan.path.internal.NumberedTiles;
import dev.lianliankan.path.internal.TileCounts;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides a board on which no move closes another, by the methods that suit its size. A roomy one,
 * half empty or with many tiles to a face, is first played greedily. If that goes wrong it is
 * nearly always near the end, so ever longer endgames are searched before the whole board is.
 */
public final class PairingSolver {
  private static final int TILES_PER_FAMILY_OF_A_ROOMY_BOARD = 6;
  private static final int TILES_PER_FAMILY_OF_A_LARGE_ROOMY_BOARD = 10;
  private static final int SHORTEST_UNDO = 16;
  private static final int NODES_PER_ENDGAME = 40;

  /** With more tiles, local search takes turns with the exact search. */
  private static final int LARGE_TILE_COUNT = 600;

  private static final int FIRST_LOCAL_NODES = 12;
  private static final int LOCAL_NODES_PER_EXACT_NODE = 16;

  private PairingSolver() {}

  /** The counts must be even. The guide is moves worth trying first, which need not be legal. */
  public static SearchResult solve(
      Board board, TileCounts counts, List<Move> guide, boolean withProof, Meter meter) {
    List<Move> firstTry = guide;
    if (isRoomy(board, counts)) {
      LongList moves = new LongList(board.tileCount() / 2);
      GridState state = new GridState(board, meter::work);
      follow(state, guide, moves, meter);
      GreedySweep.play(state, moves, meter);
      if (finish(state.toBoard(), moves, meter) || mendEndgame(board, moves, meter)) {
        return SearchResult.solved(moves.toArray());
      }
      firstTry = guide.isEmpty() ? new MoveList(moves.toArray()) : guide;
    }
    int logCapacity = withProof ? ProofLog.CAPACITY : 0;
    return requireNonNull(
        search(
            new NumberedTiles(board, counts),
            firstTry,
            !guide.isEmpty(),
            logCapacity,
            Meter.NO_LIMIT,
            meter));
  }

  private static boolean isRoomy(Board board, TileCounts counts) {
    int tiles = board.tileCount();
    return tiles > LARGE_TILE_COUNT
        ? tiles >= TILES_PER_FAMILY_OF_A_LARGE_ROOMY_BOARD * counts.familyCount()
        : tiles >= TILES_PER_FAMILY_OF_A_ROOMY_BOARD * counts.familyCount()
            || 2 * tiles < board.rows() * board.cols();
  }

  /**
   * Returns null after about {@code maxNodes}. Local search starts from a trusted guide's pairs,
   * and otherwise from short ones.
   */
  static @Nullable SearchResult search(
      NumberedTiles tiles,
      List<Move> guide,
      boolean trusted,
      int logCapacity,
      long maxNodes,
      Meter meter) {
    if (tiles.count <= LARGE_TILE_COUNT) {
      Relaxation relaxation =
          MatrixRelaxation.suits(tiles)
              ? new MatrixRelaxation(tiles, meter)
              : new IncrementalRelaxation(tiles, meter);
      relaxation.follow(guide);
      return new PairingSearch(relaxation, logCapacity, meter).search(maxNodes);
    }
    IncrementalRelaxation relaxation = new IncrementalRelaxation(tiles, meter);
    relaxation.follow(guide);
    PairingSearch exact = new PairingSearch(relaxation, logCapacity, meter);
    SearchResult result = exact.search(1);
    LocalSearch local = new LocalSearch(relaxation);
    long started = meter.nodes();
    for (long nodes = FIRST_LOCAL_NODES;
        result == null && meter.nodes() - started + nodes <= maxNodes;
        nodes += nodes / 2) {
      if (!trusted || nodes > FIRST_LOCAL_NODES) {
        local.restart();
      }
      result =
          local.search(nodes)
              ? SearchResult.solved(relaxation.solution())
              : exact.search(nodes / LOCAL_NODES_PER_EXACT_NODE);
    }
    return result;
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
    NumberedTiles tiles = new NumberedTiles(endgame);
    SearchResult result = search(tiles, ImmutableList.of(), false, 0, NODES_PER_ENDGAME, meter);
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
