package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Proof;
import dev.lianliankan.search.Proof.Claim;
import dev.lianliankan.search.Proof.Lemma;
import dev.lianliankan.search.ProofCheck;
import dev.lianliankan.search.ProofChecker;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class ProofProperties {
  private static final Solver PROVER = Games.SOLVER.withProofs();
  private static final Lemma EMPTY = Lemma.of(List.of());

  @Property(seed = "1", tries = 3000)
  void everyUnsolvableBoardHasAValidProof(@ForAll("still") Board board) {
    SolveResult result = PROVER.solve(board);
    assertThat(result.verdict()).isNotEqualTo(Verdict.UNKNOWN);
    assertThat(result.proof().isPresent()).isEqualTo(result.verdict() == Verdict.UNSOLVABLE);
    if (result.proof().isPresent()) {
      Proof proof = result.proof().get();
      Coverage.requirePieces(board);
      Coverage.require("lemmas about pieces", board.hasPieces() && !proof.lemmas().isEmpty());
      Coverage.require("lemmas about plain tiles", !board.hasPieces() && !proof.lemmas().isEmpty());
      assertThat(check(board, proof.lemmas()).isValid()).as("%s", proof).isTrue();
    }
  }

  /**
   * A forger keeps every lemma that passes, and tries to build on them one that a solution meets.
   */
  @Property(seed = "2")
  void noProofIsValidForASolvableBoard(@ForAll("small") Board board, @ForAll Random random) {
    SolveResult result = Games.SOLVER.solve(board);
    Assume.that(result.solution().isPresent());
    Games.assertClears(board, result.solution().get());
    Coverage.requirePieces(board);
    Set<Claim> pairs = pairsOf(board, result.solution().get().moves());
    List<Lemma> forged = new ArrayList<>();
    for (int attempt = 0; attempt < 30; attempt++) {
      Lemma lemma = anyLemma(board, random);
      forged.add(lemma);
      ProofCheck check = check(board, forged);
      assertThat(check.status()).isEqualTo(ProofCheck.Status.WRONG);
      boolean met =
          lemma.claims().stream()
              .allMatch(
                  claim ->
                      claim.isTogether()
                          ? pairs.contains(claim)
                          : !pairs.contains(SlowProofs.opposite(claim)));
      Coverage.require("a lemma that passes", check.lemma().isEmpty());
      assertThat(met && check.lemma().isEmpty()).as("%s", forged).isFalse();
      check.lemma().ifPresent(wrong -> forged.remove(wrong));
    }
  }

  /** Damage need not spoil a proof, so the slow twin says whether it does, and where. */
  @Property(seed = "3", tries = 60)
  void aDamagedProofFailsAtItsFirstFalseStep(
      @ForAll("needingLemmas") Board board, @ForAll Random random) {
    List<Lemma> lemmas = new ArrayList<>(PROVER.solve(board).proof().orElseThrow().lemmas());
    int at = random.nextInt(lemmas.size());
    List<Claim> claims = new ArrayList<>(lemmas.get(at).claims());
    Collections.shuffle(claims, random);
    switch (claims.isEmpty() ? 0 : random.nextInt(5)) {
      case 0 -> lemmas.remove(at);
      case 1 -> lemmas.set(at, Lemma.of(claims.subList(1, claims.size())));
      case 2 -> lemmas.set(at, Lemma.of(claims.stream().map(SlowProofs::opposite).toList()));
      case 3 -> lemmas.add(at, anyLemma(board, random));
      default -> Collections.shuffle(lemmas, random);
    }
    ProofCheck check = check(board, lemmas);
    Coverage.require("a false lemma", check.lemma().isPresent());
    Coverage.require("lemmas that are not enough", !check.isValid() && check.lemma().isEmpty());
    Coverage.require("harmless damage", check.isValid());
    Coverage.require("pieces", board.hasPieces());

    SlowProofs twin = new SlowProofs(board);
    assertThat(check.lemma())
        .isEqualTo(
            IntStream.range(0, lemmas.size())
                .filter(i -> !twin.holds(lemmas.get(i), lemmas.subList(0, i)))
                .findFirst());
    assertThat(check.isValid()).isEqualTo(check.lemma().isEmpty() && twin.holds(EMPTY, lemmas));
  }

  private static ProofCheck check(Board board, List<Lemma> lemmas) {
    return ProofChecker.check(board, Proof.of(lemmas), Budget.unlimited());
  }

  /** Claims about tiles whose top faces match, where there are such, since others say little. */
  private static Lemma anyLemma(Board board, Random random) {
    List<Position> cells = Proof.cellsByTile(board);
    List<Claim> claims = new ArrayList<>();
    for (int wanted = 1 + random.nextInt(3), tries = 0; claims.size() < wanted; tries++) {
      int one = random.nextInt(cells.size());
      int other = random.nextInt(cells.size());
      if (one != other
          && (tries > 20 || board.tilesMatching(cells.get(one)).contains(cells.get(other)))) {
        claims.add(random.nextBoolean() ? Claim.together(one, other) : Claim.apart(one, other));
      }
    }
    return Lemma.of(claims);
  }

  private static Set<Claim> pairsOf(Board board, List<Move> solution) {
    List<Position> cells = new ArrayList<>(Proof.cellsByTile(board));
    Set<Claim> pairs = new HashSet<>();
    for (Move move : solution) {
      Claim pair = Claim.together(cells.indexOf(move.first()), cells.indexOf(move.second()));
      cells.set(pair.first(), null);
      cells.set(pair.second(), null);
      pairs.add(pair);
    }
    return pairs;
  }

  @Provide
  Arbitrary<Board> still() {
    return Arbitraries.oneOf(Generators.boards(6, 7), Generators.pieceBoards(6, 7), small())
        .map(Games::still);
  }

  @Provide
  Arbitrary<Board> small() {
    return new Games.Puzzles().get().map(Games::still);
  }

  @Provide
  Arbitrary<Board> needingLemmas() {
    return small()
        .filter(
            board ->
                PROVER.solve(board).proof().filter(proof -> !proof.lemmas().isEmpty()).isPresent());
  }
}
