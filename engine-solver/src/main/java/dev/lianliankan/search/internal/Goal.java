package dev.lianliankan.search.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.path.Situation;
import dev.lianliankan.path.internal.GeneralState;
import dev.lianliankan.path.internal.Legality;
import dev.lianliankan.path.internal.Links;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.SimplestMoves;
import dev.lianliankan.search.Solution;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A board, and what wins on it. Verdicts, hints and postmortems all ask one of these. Immutable.
 */
public abstract class Goal {
  /** How many moves of a replay are checked even when no time is left. */
  private static final int FREE_MOVES = 1024;

  /**
   * The most nodes for a nearer hint, times the cells of the board, since a node's cost grows with
   * them. The hint is safe already, so a nearer one is worth only some milliseconds.
   */
  private static final int NEARER_HINT_NODES_TIMES_CELLS = 1 << 21;

  final Board board;

  Goal(Board board) {
    this.board = board;
  }

  /** The goal of removing every tile. */
  public static Goal clearing(Board board) {
    return new ClearingGoal(board, /* withProof= */ false);
  }

  /** The same, where a refutation comes with a proof if the rules have proofs. */
  public static Goal clearingWithProof(Board board) {
    return new ClearingGoal(board, /* withProof= */ true);
  }

  /** The goal of removing at least the given number of tiles of each face. */
  public static Goal collecting(Board board, Map<Face, Integer> toCollect) {
    return new CollectingGoal(board, toCollect);
  }

  /**
   * The goal of winning a level: by its house rules if it has some, and else by collecting or
   * clearing.
   */
  public static Goal of(Situation level) {
    if (level.hasHouseRules()) {
      return new HouseRuleGoal(level);
    }
    return level.toCollect().isEmpty()
        ? clearing(level.board())
        : collecting(level.board(), level.toCollect());
  }

  public final Board board() {
    return board;
  }

  /**
   * Finds moves that win, or shows that there are none. Returns null if the budget ends first.
   *
   * @param known a way to win from this board or an earlier one, which need not be right
   */
  public abstract @Nullable SearchResult decide(@Nullable Solution known, Meter meter);

  /** A new position at the start, which knows what wins. */
  abstract GeneralState start(Meter meter);

  /** What is left of this goal after these legal moves. */
  abstract Goal after(long[] moves, Meter meter);

  /** How many moves of a solution of this board or an earlier one the player seems to have made. */
  abstract int movesMadeOf(Solution known);

  /** Whether a move that the board allows may be made. */
  boolean allows(long move) {
    return true;
  }

  /** The simplest legal move, or {@link MoveFinder#NONE}. */
  public long simplestMove(Meter meter) {
    return SimplestMoves.first(Links.view(board).reportingTo(meter::work));
  }

  /** The most nodes to spend on finding a nearer move for a hint that is safe already. */
  int nodesForNearerHint() {
    return NEARER_HINT_NODES_TIMES_CELLS / cells();
  }

  /** A meter for what is left, on which a position takes one node for each so many cells. */
  final Meter chargingByCells(Meter meter, int cellsPerNode) {
    return meter.withNodesPerPosition(Math.max(1, cells() / cellsPerNode));
  }

  final int cells() {
    return board.rows() * board.cols();
  }

  /** Called before each move of a replay. It takes no node, but a long one ends with the time. */
  void beforeMove(int index, Meter meter) {
    if (index >= FREE_MOVES) {
      meter.stopIfLate();
    }
  }

  /** What is left of a known solution, if that wins from here; otherwise null. Takes no node. */
  final long @Nullable [] follow(Solution known, Meter meter) {
    int next = movesMadeOf(known);
    if (next < 0) {
      return null;
    }
    List<Move> moves = known.moves();
    LongList played = new LongList(moves.size() - next);
    for (GeneralState state = start(meter); !state.isWon(); next++) {
      beforeMove(played.size(), meter);
      Move move = next < moves.size() ? moves.get(next) : null;
      if (move == null || !state.tryPlay(move)) {
        return null;
      }
      played.add(MoveList.pack(move));
    }
    return played.toArray();
  }

  /** Throws an {@link IllegalArgumentException} unless the moves are legal in turn. */
  final void requireLegal(List<Move> moves, Meter meter) {
    GeneralState state = start(meter);
    for (int i = 0; i < moves.size(); i++) {
      beforeMove(i, meter);
      if (!state.tryPlay(moves.get(i))) {
        Refusal refusal = Legality.refusal(state.links(), moves.get(i));
        String why = refusal == null ? "a house rule refuses the move" : refusal.description();
        throw new IllegalArgumentException(
            "The game is illegal: " + i + " moves played, then " + why + ".");
      }
    }
  }

  /** Plays legal moves on a position, and returns it. */
  final <S extends GeneralState> S play(S state, long[] moves, Meter meter) {
    for (int i = 0; i < moves.length; i++) {
      beforeMove(i, meter);
      state.play(moves[i]);
    }
    return state;
  }
}
