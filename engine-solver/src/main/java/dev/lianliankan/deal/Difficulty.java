package dev.lianliankan.deal;

import com.google.common.base.Ascii;

/**
 * A band of win rates: the chance that a player who moves at random clears the board. More bands
 * may be added, so give a {@code switch} a default.
 */
public enum Difficulty {
  /** 80% and more. */
  EASY(0.80, 1),
  /** 30% to 70%. */
  MEDIUM(0.30, 0.70),
  /** 2% to 15%. */
  HARD(0.02, 0.15),
  /** Under 1%, and still solvable. */
  EXPERT(0, 0.01);

  private final double lowest;
  private final double highest;

  Difficulty(double lowest, double highest) {
    this.lowest = lowest;
    this.highest = highest;
  }

  /** Returns the low end of the band, from 0 to 1. */
  public double lowestWinRate() {
    return lowest;
  }

  /** Returns the high end of the band, from 0 to 1. */
  public double highestWinRate() {
    return highest;
  }

  /** Returns the word for this difficulty in files and on the command line. */
  public String keyword() {
    return Ascii.toLowerCase(name());
  }
}
