package dev.lianliankan.web;

import static dev.lianliankan.web.Fields.fields;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Obstacle;
import dev.lianliankan.search.Postmortem;
import dev.lianliankan.search.Proof;
import dev.lianliankan.search.ProofCheck;
import dev.lianliankan.search.ProofChecker;
import dev.lianliankan.search.Rating;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Verdicts, hints, ratings and proofs. Each method reads its options, and returns the work. */
final class Searching {
  private static final int RATING_GAMES = 1000;

  private Searching() {}

  static Supplier<Fields> solve(Board board, Options options) {
    Solver solver = options.isOn("proof") ? options.solver().withProofs() : options.solver();
    Optional<Solution> known = known(board, options);
    return () ->
        describe(known.isPresent() ? solver.solve(board, known.get()) : solver.solve(board));
  }

  static Supplier<Fields> hint(Board board, Options options) {
    Solver solver = options.solver();
    Optional<Solution> known = known(board, options);
    return () -> {
      Hint hint = known.isPresent() ? solver.hint(board, known.get()) : solver.hint(board);
      return fields()
          .with("move", hint.move())
          .with("safety", hint.safety())
          .with("solution", hint.solution());
    };
  }

  static Supplier<List<Fields>> grade(Board board, Options options) {
    Solver solver = options.solver();
    Optional<Solution> known = known(board, options);
    return () -> {
      List<Fields> grades = new ArrayList<>();
      (known.isPresent() ? solver.grade(board, known.get()) : solver.grade(board))
          .forEach(
              (move, safety) -> grades.add(fields().with("move", move).with("safety", safety)));
      return grades;
    };
  }

  static Supplier<Fields> postmortem(Board start, List<Move> played, Options options) {
    Solver solver = options.solver();
    Optional<Solution> known = known(start, options);
    return () -> {
      Postmortem found =
          known.isPresent()
              ? solver.postmortem(start, played, known.get())
              : solver.postmortem(start, played);
      return fields()
          .with("movesKept", found.movesKept())
          .with("losingMove", found.losingMove())
          .with("solution", found.lastWinnable())
          .with("certain", found.isCertain());
    };
  }

  static Supplier<Fields> rate(Board board, Options options) {
    int games = options.get("games").map(Input::integer).orElse(RATING_GAMES);
    long seed = options.seed();
    Budget budget = options.budget().orElse(Budget.unlimited());
    return () -> {
      Rating rating = Rating.measure(board, games, seed, budget);
      return fields()
          .with("seed", Long.toString(seed))
          .with("winRate", rating.winRate())
          .with("looks", rating.looks())
          .with("looksError", rating.looksError())
          .with("looksByStage", rating.looksByStage())
          .with("stuckByStage", rating.stuckByStage());
    };
  }

  static Fields checkProof(Board board, Input lemmas, Optional<Budget> budget) {
    Proof proof = Proof.of(lemmas.list(lemma -> lemma.options(Searching::lemma)));
    ProofCheck check =
        budget.isPresent()
            ? ProofChecker.check(board, proof, budget.get())
            : ProofChecker.check(board, proof);
    return fields()
        .with("valid", check.isValid())
        .with("status", check.status())
        .with("lemma", check.lemma());
  }

  private static Proof.Lemma lemma(Options lemma) {
    List<Proof.Claim> claims = new ArrayList<>();
    lemma.get("together").ifPresent(pairs -> claims.addAll(claims(pairs, Proof.Claim::together)));
    lemma.get("apart").ifPresent(pairs -> claims.addAll(claims(pairs, Proof.Claim::apart)));
    return Proof.Lemma.of(claims);
  }

  private static List<Proof.Claim> claims(
      Input pairs, BiFunction<Integer, Integer, Proof.Claim> claim) {
    return pairs.list(
        pair -> {
          List<Input> tiles = pair.two("[tile, tile]");
          return claim.apply(tiles.get(0).integer(), tiles.get(1).integer());
        });
  }

  private static Optional<Solution> known(Board board, Options options) {
    return options.get("solution").map(moves -> Solution.of(board, moves.moves()));
  }

  static Fields describe(SolveResult result) {
    return fields()
        .with("verdict", result.verdict())
        .with("solution", result.solution())
        .with("obstacle", result.obstacle().map(Searching::describe))
        .with(
            "proof",
            result.proof().map(proof -> Lists.transform(proof.lemmas(), Searching::describe)))
        .with("nodes", result.nodes());
  }

  private static Fields describe(Obstacle obstacle) {
    return fields()
        .with("kind", obstacle.kind())
        .with("description", obstacle.description())
        .with("faces", obstacle.faces())
        .with("trappedTiles", obstacle.trappedTiles());
  }

  private static Fields describe(Proof.Lemma lemma) {
    List<List<Integer>> together = new ArrayList<>();
    List<List<Integer>> apart = new ArrayList<>();
    for (Proof.Claim claim : lemma.claims()) {
      (claim.isTogether() ? together : apart).add(List.of(claim.first(), claim.second()));
    }
    return fields().with("together", together).with("apart", apart);
  }
}
