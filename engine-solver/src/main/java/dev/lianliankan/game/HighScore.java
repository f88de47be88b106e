package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.Immutable;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One line of a high-score table. Immutable and thread-safe; every method takes constant time. */
@Immutable
public final class HighScore {
  /** The most chars that a name may have. */
  public static final int MAX_NAME_LENGTH = 1000;

  /** A kind of help that the game had. */
  enum Mark {
    UNDO,
    SOLUTION,
    REVIVAL
  }

  @Immutable
  private record Fields(
      String name, long score, int level, LocalDate date, ImmutableSet<Mark> marks) {}

  private final Fields fields;

  HighScore(String name, long score, int level, LocalDate date, Set<Mark> marks) {
    checkArgument(
        name.length() <= MAX_NAME_LENGTH, "A name may have at most %s chars.", MAX_NAME_LENGTH);
    checkArgument(level >= 1, "Levels count from 1, so %s is none.", level);
    fields = new Fields(name, score, level, checkNotNull(date), Sets.immutableEnumSet(marks));
  }

  /**
   * Returns the entry for a game, with its score, level and marks. The name may be any text.
   *
   * @throws IllegalArgumentException if the name is longer than {@link #MAX_NAME_LENGTH}
   */
  public static HighScore of(String name, GameState game, LocalDate date) {
    return of(name, game.score(), game.levelNumber(), date)
        .withUsedUndo(game.usedUndo())
        .withUsedSolution(game.usedSolution())
        .withUsedRevival(game.usedRevival());
  }

  /**
   * Returns an entry without marks.
   *
   * @throws IllegalArgumentException if the name is too long, or the level is below 1
   */
  public static HighScore of(String name, long score, int level, LocalDate date) {
    return new HighScore(name, score, level, date, ImmutableSet.of());
  }

  /** Returns this entry with or without the mark for undo. */
  public HighScore withUsedUndo(boolean usedUndo) {
    return with(Mark.UNDO, usedUndo);
  }

  /** Returns this entry with or without the mark for the solution. */
  public HighScore withUsedSolution(boolean usedSolution) {
    return with(Mark.SOLUTION, usedSolution);
  }

  /** Returns this entry with or without the mark for a revival. */
  public HighScore withUsedRevival(boolean usedRevival) {
    return with(Mark.REVIVAL, usedRevival);
  }

  private HighScore with(Mark mark, boolean isSet) {
    Set<Mark> one = ImmutableSet.of(mark);
    Set<Mark> marks = isSet ? Sets.union(marks(), one) : Sets.difference(marks(), one);
    return new HighScore(name(), score(), level(), date(), marks);
  }

  ImmutableSet<Mark> marks() {
    return fields.marks;
  }

  /** Returns the name exactly as given: it may hold line breaks, markup or terminal escapes. */
  public String name() {
    return fields.name;
  }

  /** Returns the score. */
  public long score() {
    return fields.score;
  }

  /** Returns the level that the game reached, counted from 1. */
  public int level() {
    return fields.level;
  }

  /** Returns the day of the game. */
  public LocalDate date() {
    return fields.date;
  }

  /** Returns whether the game used undo or rewind. */
  public boolean usedUndo() {
    return marks().contains(Mark.UNDO);
  }

  /** Returns whether the game asked for the solution. */
  public boolean usedSolution() {
    return marks().contains(Mark.SOLUTION);
  }

  /** Returns whether the game was {@linkplain Game#revive revived} after a loss. */
  public boolean usedRevival() {
    return marks().contains(Mark.REVIVAL);
  }

  /** Returns whether the game had any of these three kinds of help. */
  public boolean isMarked() {
    return !marks().isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HighScore that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return ScoresText.format(this);
  }
}
