package dev.lianliankan.bench;

import java.time.Duration;

/** What is timed. Those from {@link #KNOWN_HINT} on are measured for the engine alone. */
public enum Operation {
  LINK("link", "Link test", Stage.HALF_PLAYED, Timing.PASS, 600),
  PATH("path", "Path with its corners", Stage.HALF_PLAYED, Timing.PASS, 600),
  FIRST_MOVE("firstMove", "First move", Stage.HALF_PLAYED, Timing.PASS, 600),
  ALL_MOVES("allMoves", "All moves", Stage.HALF_PLAYED, Timing.PASS, 600),
  PLAY("play", "Playing a move", Stage.HALF_PLAYED, Timing.PASS, 600),
  DEAL("deal", "Dealing", Stage.FULL, Timing.PASS, 900),
  SHUFFLE("shuffle", "Shuffling", Stage.HALF_PLAYED, Timing.PASS, 900),
  PLAYOUT("playout", "A random game", Stage.FULL, Timing.PASS, 900),
  SOLVE("solve", "Solving a plain deal", Stage.FULL, Timing.SEARCH, 1500),
  HINT("hint", "Safe hint", Stage.WHOLE_GAMES, Timing.SEARCH, 1500),
  KNOWN_HINT(
      "knownHint", "Safe hint with a known solution", Stage.WHOLE_GAMES, Timing.SEARCH, 1500),
  PLAIN_DEAL("plainDeal", "Dealing plainly", Stage.FULL, Timing.PASS, 900),
  SURVEY("survey", "Survey on one thread", Stage.FULL, Timing.SEARCH, 1500),
  PARALLEL_SURVEY("parallelSurvey", "Survey on two threads", Stage.FULL, Timing.SEARCH, 1500),
  LARGE_SOLVE("largeSolve", "Solving a large deal", Stage.FULL, Timing.SEARCH, 1500),
  TARGET_DEAL("targetDeal", "Dealing to a target", Stage.FULL, Timing.SEARCH, 900),
  LEVEL_DEAL("levelDeal", "Dealing under house rules", Stage.FULL, Timing.SEARCH, 1500),
  LEVEL_HINT("levelHint", "Safe hint under house rules", Stage.WHOLE_GAMES, Timing.SEARCH, 1500),
  FAST_PATH("fastPath", "Fast paths", Stage.HALF_PLAYED, Timing.PASS, 600),
  FAST_SEARCH("fastSearch", "Fast paths of the solver", Stage.FULL, Timing.SEARCH, 1500),
  FIRST_DEAL("firstDeal", "First deal in a new JVM", Stage.FULL, Timing.COLD, 0),
  FIRST_HINT("firstHint", "First hint in a new JVM", Stage.FULL, Timing.COLD, 0);

  private enum Timing {
    PASS,
    SEARCH,
    COLD
  }

  private final String key;
  private final String title;
  private final Stage usualStage;
  private final Timing timing;
  private final int warmUpMillis;

  Operation(String key, String title, Stage usualStage, Timing timing, int warmUpMillis) {
    this.key = key;
    this.title = title;
    this.usualStage = usualStage;
    this.timing = timing;
    this.warmUpMillis = warmUpMillis;
  }

  /** Returns the name of its cases, its region of the page and its plot. */
  public String key() {
    return key;
  }

  public String title() {
    return title;
  }

  /** Returns the boards that its plot is about, under the classic rules. */
  public Workload usualWorkload(Size size) {
    return new Workload(size, usualStage, Variant.CLASSIC);
  }

  public boolean isUsual(Workload workload) {
    return workload.equals(usualWorkload(workload.size()));
  }

  /** Returns whether it is a search. Those vary widely, so each is timed alone, on a new board. */
  public boolean searches() {
    return timing == Timing.SEARCH;
  }

  /** Returns the operation whose time this one's is given as a multiple of; most often itself. */
  public Operation unit() {
    if (this == TARGET_DEAL) {
      return PLAYOUT;
    }
    return this == PARALLEL_SURVEY ? SURVEY : this;
  }

  /** Returns whether its cases are the two sides of each fast path, and not contenders. */
  public boolean isOfFastPaths() {
    return this == FAST_PATH || this == FAST_SEARCH;
  }

  public boolean isForEngineAlone() {
    return compareTo(KNOWN_HINT) >= 0;
  }

  /** Returns whether it is timed once, in a JVM that has done nothing else. */
  public boolean isCold() {
    return timing == Timing.COLD;
  }

  /** Returns how long a fork runs it untimed. More code takes longer to compile. */
  public Duration warmUp() {
    return Duration.ofMillis(warmUpMillis);
  }
}
