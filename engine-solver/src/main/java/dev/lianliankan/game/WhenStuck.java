package dev.lianliankan.game;

/** What a level does when tiles are left and no move is legal. More answers may be added. */
public enum WhenStuck {
  /** Shuffles at once, which uses up a shuffle. With none left, the game is lost. */
  SHUFFLE,
  /** Stops the clock and waits, as {@link Status#STUCK}. With no shuffle left, the game is lost. */
  ASK,
  /** The game is lost: the level's shuffles must be used before it comes to this. */
  END
}
