package dev.lianliankan.game;

/** What is wrong with a submitted game. More may be added, so give a {@code switch} a default. */
public enum Foul {
  /** A level does not start from the board that its dealer and the seed give. */
  WRONG_BOARD,
  /** A shuffle has other tiles, cells or rules, is not the one the seed gives, or is left out. */
  WRONG_SHUFFLE,
  /** The rules refuse the action; {@link Ruling#veto} says why. */
  ILLEGAL_ACTION,
  /** The clock went backwards, or ran while it was stopped or after time was up. */
  WRONG_TIME,
  /** A bomb, a power-up, a grant, a continuation or a restart is more than the referee allows. */
  NOT_ALLOWED,
  /** The actions give another score than the save claims. */
  WRONG_SCORE
}
