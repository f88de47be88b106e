package dev.lianliankan.game;

import dev.lianliankan.core.internal.util.SplitMix;

/** The seeds of a game's deals and shuffles. Servers check saves by them, so none may change. */
final class Seeds {
  private Seeds() {}

  /** The first level has the game's own seed, so that it is the board a dealer gives for that. */
  static long ofLevel(long gameSeed, int levelIndex) {
    return levelIndex == 0 ? gameSeed : SplitMix.mix(SplitMix.mix(gameSeed) + levelIndex);
  }

  /** Undo gives a shuffle back, and the same one comes again: it cannot be fished for. */
  static long ofNextShuffle(Session session) {
    long level = ofLevel(session.seed, session.levelIndex);
    return SplitMix.mix(SplitMix.mix(level) - 1 - session.frame.shufflesUsed);
  }
}
