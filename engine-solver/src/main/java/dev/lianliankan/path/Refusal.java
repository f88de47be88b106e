package dev.lianliankan.path;

/**
 * Why a move is not legal. Where several reasons hold, one about the two tiles comes before one
 * about a slide, and that before one about the path. New rules may add reasons, so give a {@code
 * switch} a default.
 */
public enum Refusal {
  /** A cell is not on the board. */
  OFF_BOARD("a cell is off the board"),
  /** A cell holds no tile. */
  NO_TILE("a cell holds no tile"),
  /** The move names one tile twice. */
  SAME_CELL("both cells are the same"),
  /** The two faces do not match. */
  FACES_DIFFER("the faces do not match"),
  /**
   * No path joins the tiles, however often it turns; or a slide's stop does not see the partner.
   */
  NO_PATH("no path joins the tiles"),
  /** Paths join the tiles, but each turns more often than the rules allow. */
  TOO_MANY_TURNS("every path has too many turns"),
  /** A tile is under ice. This comes before {@link #FACES_DIFFER}. */
  FROZEN("a tile is frozen"),
  /** The move is a slide, and the rules have no sliding. */
  NO_SLIDING("the rules do not allow slides"),
  /** The tiles of a slide share a row or a column, or the stop is no corner of their rectangle. */
  STOP_NOT_A_CORNER("the stop is not a corner between the two tiles"),
  /** The tile that would push is part of a stack. */
  PUSHER_IN_STACK("a stack cannot push"),
  /** No piece lies beside the pusher, toward the stop. */
  NOTHING_TO_PUSH("there is nothing to push"),
  /** Too few empty cells lie beyond the pieces that would be pushed. */
  NO_ROOM("there is no room to push");

  private final String description;

  Refusal(String description) {
    this.description = description;
  }

  /** Returns the reason as a short English clause. The wording may change. */
  public String description() {
    return description;
  }
}
