package dev.lianliankan.bench;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.search.WinRate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The library, through its public API. */
public final class Engine implements Contender<Board> {
  public static final String NAME = "engine";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Stream.of(Operation.values())
        .collect(Collectors.toMap(operation -> operation, operation -> Size.LARGEST));
  }

  @Override
  public boolean supports(Rules rules) {
    return true;
  }

  @Override
  public Board load(Board board) {
    return board;
  }

  @Override
  public boolean isLinked(Board board, int row, int col, int otherRow, int otherCol) {
    return Moves.isLegal(board, row, col, otherRow, otherCol);
  }

  @Override
  public Optional<LinkPath> path(Board board, Move move) {
    return Moves.path(board, move);
  }

  @Override
  public Optional<Move> firstMove(Board board) {
    return Moves.first(board);
  }

  @Override
  public List<Move> allMoves(Board board) {
    return Moves.all(board);
  }

  @Override
  public Object play(Board board, Move move) {
    return Moves.play(board, move);
  }

  @Override
  public LongFunction<Deal> dealer(Size size, Rules rules) {
    return dealerOf(size, rules)::deal;
  }

  @Override
  public Shuffle shuffle(Board board, long seed) {
    return Shuffle.of(board, seed).orElseThrow();
  }

  @Override
  public long playouts(Board board, int games, long seed) {
    return WinRate.measure(board, games, seed).wins();
  }

  @Override
  public Verdict solve(Board board, Duration limit) {
    return solverOf(limit).solve(board).verdict();
  }

  @Override
  public Safety hint(Board board, Duration limit) {
    return solverOf(limit).hint(board).safety();
  }

  public static Dealer dealerOf(Size size, Rules rules) {
    return Dealer.of(size.rows(), size.cols()).withFaceCount(size.faces()).withRules(rules);
  }

  public static Solver solverOf(Duration limit) {
    return Solver.standard().withBudget(Budget.ofTime(limit));
  }
}
