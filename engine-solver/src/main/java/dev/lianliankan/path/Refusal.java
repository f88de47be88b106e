package dev.lianliankan.path;

/**
 * Why a move is not legal. Where several reasons hold, the first in this order is given. New rules
 * may add reasons, so give a {@code switch} a default.
 */
public enum Refusal {
  /** A cell is not on the board. */
  OFF_BOARD("a cell is off the board"),
  /** A cell is empty or a wall. */
  NO_TILE("a cell holds no tile"),
  /** The move names one tile twice. */
  SAME_CELL("both cells are the same"),
  /** The two faces do not match. */
  FACES_DIFFER("the faces do not match"),
  /** No path joins the tiles, however often it turns. */
  NO_PATH("no path joins the tiles"),
  /** Paths join the tiles, but each turns more often than the rules allow. */
  TOO_MANY_TURNS("every path has too many turns");

  private final String description;

  Refusal(String description) {
    this.description = description;
  }

  /** Returns the reason as a short English clause. The wording may change. */
  public String description() {
    return description;
  }
}
