package dev.lianliankan.game;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Wording;
import java.util.List;

/** Every fault that the readers of campaigns, saves and scores name, and their one notice. */
enum GameProblem implements Wording {
  // Any file
  FILE_TOO_LARGE("The file has more than {0} bytes.", Cures.RIGHT_FILE),
  OTHER_KIND_OF_FILE("This is a {0} file, not {1}.", Cures.RIGHT_FILE),
  NO_VERSION("The file does not begin with {0}: 1, or a later version.", Cures.RIGHT_FILE),
  BAD_VERSION("{0} is not a version.", "Restore the file from a copy."),
  NEWER_VERSION(
      "The file is of version {0}, and this program reads up to {1}.",
      "Open it with a newer release."),
  REPEATED_SETTING("There is a {0}: line already, on line {1}.", "Keep one."),

  // Values
  BAD_NUMBER("{0} is not a whole number from {1} to {2}.", "Write one, in digits."),
  BAD_QUOTA("{0} is not a whole number from {1} up.", "Write one in digits, or unlimited."),
  BAD_DECIMAL("{0} is not a number from {1} to {2}.", "Write one in digits, with a point."),
  BAD_TIME(
      "{0} is not a time from {1} seconds to a year.",
      "Write seconds, as in 90 or 1.5, or minutes and seconds, as in 1:30."),
  BAD_ANSWER("{0} is no answer.", "Write yes or no."),
  BAD_CHOICE("{0} is not known here.", "Use one of: {1}."),
  BAD_SIZE("{0} is not a size.", "Write rows x columns, as in 8 x 18."),
  BAD_ENTRY(
      "{0} does not have two sides.",
      "Write a name, = and a value. Put a side in quotes if it holds = or a quote."),
  NOT_A_FACE("{0} cannot be a face.", "Write a short word or number."),
  REPEATED_ENTRY("{0} has a value already.", "Keep one."),
  BAD_STARS("The scores for stars do not rise: {0}.", "List them from the lowest up."),

  // Campaigns
  NO_LEVEL("There is no level.", "Begin each level with a level: line."),
  TOO_MANY_LEVELS("The campaign has more than {0} levels.", "Split it."),
  BEFORE_FIRST_LEVEL(
      "{0} cannot come before the first level: line.",
      "Only these can: {1}. Start a comment with //."),
  UNKNOWN_LEVEL_HEADER(
      "A level has no header {0}.", "Use {1}, or a header of a board, such as gravity."),
  MISSPELT_HEADER("There is no header {0}.", "Did you mean {1}?"),
  EMPTY_ID("The id is empty.", "Write a word that no other level has, or remove the line."),
  REPEATED_ID(
      "The id {0} is on line {1} already.",
      "Give the newer level another, since players' progress is kept by id."),
  LEVEL_WITHOUT_BOARD("The level has no board.", Cures.ONE_BOARD),
  LEVEL_WITH_TWO_BOARDS(
      "The level has rows, or other text, as well as a size or a named layout.", Cures.ONE_BOARD),
  CLASHING_HEADERS("The level has both {0}: and {1}:.", "Keep one of them."),
  FIXED_BOARD_HEADER(
      "A fixed board takes no {0}: line.",
      "Remove it, or add layout: drawn to deal onto these rows."),
  NO_TARGET("The {0}: line needs a target.", "Add looks:, win-rate: or difficulty:."),
  UNKNOWN_RULE(
      "This game has no rule {0}.",
      "Use one of: {1}. A rule of your own must be in the rule book that reads this text."),
  BAD_RULE("The rule {0} cannot be read. {1}", "Write the words that this rule takes."),
  NO_FACES("There are no faces.", "List them, as in face-list: A B C."),
  ODD_TILES_PER_FACE("{0} tiles of a face do not make pairs.", "Use 2, 4, 6, ..."),
  CANNOT_BE_DEALT(
      "The level cannot be dealt: {0}.",
      "Change the level's size, layout, faces, pairs or pieces."),
  GOAL_OUT_OF_REACH(
      "The goal asks for {0} tiles of {1}, and a board of this level has {2}.",
      "Unless a power-up adds some, it cannot be won."),
  RULE_FACE_MISSING(
      "The rule {0} names the face {1}, and a board of this level has no such tile.",
      "Name one of its faces, unless a rule or a power-up adds this one."),
  PIECE_READ_AS_PLACE(
      "{0} in this layout is read as a place for one ordinary tile.",
      "If it is a piece or a gap, add pieces: yes to the level."),

  // Saves
  WRONG_PARTS("{0} has too many or too few parts.", Cures.RESTORE),
  STRAY_SAVE_LINE("{0} does not belong here.", Cures.RESTORE),
  SAVE_CUT_SHORT("The save is cut short: it does not close with end: save.", Cures.RESTORE),
  MISSING_SAVE_LINE("The file has no {0}: line.", Cures.RESTORE),
  BAD_ACTION("The action {0} cannot be read.", Cures.RESTORE),
  BAD_ACTION_BOARD("The board of this action cannot be read.", Cures.RESTORE),
  ILLEGAL_GAME("The save does not replay: {0} at action {1}.", Cures.RESTORE),
  WRONG_CHECKSUM(
      "The file has changed since it was written: its checksum does not fit.", Cures.RESTORE),

  // Scores
  STRAY_SCORES_LINE(
      "{0} is not a line of a score table.", "Remove it, or make it a comment with //."),
  TOO_MANY_SCORES("The table has more than {0} entries.", "Remove some."),
  SCORES_CUT_SHORT(
      "The table is cut short: it does not close with end: scores.",
      "Restore it from a copy, or add that line to keep what is left."),
  SHORT_SCORE("{0} is not a whole entry.", "Write score, level, date, marks, name."),
  BAD_PLAYER_NAME(
      "The name {0} is too long, or its quotes do not close.",
      "Write at most {1} characters between quotes."),
  BAD_DATE("{0} is not a date.", "Write year-month-day, as in 2030-01-31.");

  private static final class Cures {
    static final String RIGHT_FILE = "Check that this is the right file.";
    static final String RESTORE = "The file is damaged: restore it from a copy, or delete it.";
    static final String ONE_BOARD =
        "Give it one of: size: 6 x 8; layout: and a name; layout: drawn and rows; or only rows."
            + " Start a comment with //.";
  }

  private final String cause;
  private final String cure;

  GameProblem(String cause, String cure) {
    this.cause = cause;
    this.cure = cure;
  }

  @Override
  public String cause() {
    return cause;
  }

  @Override
  public String cure() {
    return cure;
  }

  /** A refusal whose English cause says more than its arguments do. */
  FormatException explainedBy(String cause, int line, Object... arguments) {
    List<String> texts = problemAt(line, arguments).arguments();
    return FormatException.of(
        ImmutableList.of(FormatException.Problem.of(line, code(), texts, cause, cure)));
  }
}
