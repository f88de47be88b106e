package dev.lianliankan.bench.cli;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.run.Case;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the command is asked to do, and on which cases. */
enum Task {
  FULL,
  QUICK,
  GOALS,
  SMOKE,
  REPORT,
  PAGE;

  /** The comparisons that are quoted most. */
  static final ImmutableList<String> HEADLINES =
      ImmutableList.of(
          "link 16x30 half-played classic (engine|corner scan)",
          "path 8x18 half-played classic (engine|corner scan)",
          "firstMove 8x18 half-played classic (engine|every pair)",
          "allMoves 16x30 half-played (classic|3-turns|any-turns) engine",
          "deal 1000x1000 full classic (engine|Fisher-Yates)",
          "solve 8x18 full (classic|pieces|proofs) engine",
          "first(Deal|Hint) .* engine");

  /** The rest of what the page shows. */
  static final ImmutableList<String> PUBLISHED =
      ImmutableList.of(
          "allMoves (8x18|16x30|100x100|1000x1000|2048x2048) half-played classic (engine|every pair)",
          "allMoves 16x30 half-played (sliding|pieces) engine",
          "play (8x18|1000x1000) half-played classic (engine|array copy)",
          "deal (8x18|100x100|2048x2048) full classic (engine|Fisher-Yates)",
          "deal 8x18 full (sliding|pieces) engine",
          "shuffle 8x18 half-played classic engine",
          "playout (8x18|10x14) full classic engine",
          "playout 8x18 full classic every pair",
          "targetDeal .* engine",
          "level(Deal|Hint) .* engine",
          "solve 8x18 full classic backtracking",
          "solve 8x18 full (gravity-down|gravity-left|sliding) engine",
          "largeSolve (200x200|1000x1000) full 4-to-a-face engine",
          "largeSolve (100x100 full 8-to-a-face|.* 100-faces) engine",
          "(hint|knownHint) 8x18 whole-games classic engine",
          "(survey|parallelSurvey) .* engine",
          "fast(Path|Search) .*");

  private static final Pattern HEADLINE = Pattern.compile(String.join("|", HEADLINES));
  private static final Pattern ON_PAGE = Pattern.compile(String.join("|", PUBLISHED));

  /** Returns the mode's cases among those that pass the filter. */
  List<Case> choose(List<Case> cases, Pattern filter) {
    Predicate<Case> wanted = each -> filter.matcher(each.label()).find();
    Predicate<Case> chosen =
        switch (this) {
          case FULL, REPORT -> wanted;
          case QUICK -> wanted.and(each -> isHeadline(each) || isEveryday(each));
          case GOALS -> wanted.and(Task::isHeadline);
          case SMOKE -> wanted.and(firstOfItsKind());
          case PAGE -> publishedWithRivals(cases, wanted);
        };
    return cases.stream().filter(chosen).toList();
  }

  static boolean isHeadline(Case subject) {
    return HEADLINE.matcher(subject.label()).matches();
  }

  /** Lets through the first case of each implementation of an operation, and of each variant. */
  private static Predicate<Case> firstOfItsKind() {
    Set<Object> seen = new HashSet<>();
    return each ->
        seen.addAll(
            List.of(List.of(each.operation(), each.implementation()), each.workload().variant()));
  }

  /** A ratio needs both of its sides from one run. */
  private static Predicate<Case> publishedWithRivals(List<Case> cases, Predicate<Case> wanted) {
    Predicate<Case> published = each -> isHeadline(each) || ON_PAGE.matcher(each.label()).matches();
    Set<Case> roots =
        cases.stream().filter(published.and(wanted)).map(Case::root).collect(Collectors.toSet());
    return published.and(each -> roots.contains(each.root()));
  }

  private static boolean isEveryday(Case subject) {
    Operation operation = subject.operation();
    Workload workload = subject.workload();
    return operation.isUsual(workload)
        && (workload.size() == Size.CLASSIC
            || (workload.size() == Size.ROOMY && operation == Operation.LINK));
  }
}
