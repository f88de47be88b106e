package dev.lianliankan.bench;

/** How far a game has gone. */
public enum Stage {
  FULL("full", 0),
  HALF_PLAYED("half-played", 50),
  NEARLY_EMPTY("nearly-empty", 90),
  /** Every position from the first to the last. */
  WHOLE_GAMES("whole-games", 100);

  private final String label;
  private final int percentPlayed;

  Stage(String label, int percentPlayed) {
    this.label = label;
    this.percentPlayed = percentPlayed;
  }

  public String label() {
    return label;
  }

  /** Returns how many moves lead from a full board to this stage. */
  public int moves(Size size) {
    return size.cells() / 2 * percentPlayed / 100;
  }
}
