package dev.lianliankan.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A whole game, from {@link Game#save}: its levels, its boards and every action with its time and
 * outcome. It replays to the same score in every later release, without dealer or solver. The text
 * shows the solution of each board.
 *
 * <p>Text that is damaged or from a newer release gives a {@link FormatException} that says so.
 * Immutable and thread-safe. Reading, writing and comparing take time linear in the text; resuming
 * costs about one move for each action.
 */
@Immutable
public final class SavedGame {
  /**
   * How the game stood when it was saved, beyond what its actions tell.
   *
   * @param known the solver's latest solution, or no moves
   * @param knownAt the number of the step that it starts from; -1 in a save of version 1
   */
  @Immutable
  record Ending(
      long elapsed,
      boolean paused,
      Optional<Position> selection,
      ImmutableList<Move> known,
      int knownAt,
      long score) {}

  // None of this has been checked against the rules.
  final Campaign campaign;
  final long seed;

  /**
   * The oldest {@linkplain Seeds#MAJOR_VERSION major version} that dealt or shuffled in the game.
   */
  final int dealtBy;

  final boolean standardScoring;
  final ImmutableList<LogEntry> log;
  final Ending ending;
  private final ImmutableMap<String, String> data;

  SavedGame(
      Campaign campaign,
      long seed,
      int dealtBy,
      boolean standardScoring,
      ImmutableMap<String, String> data,
      ImmutableList<LogEntry> log,
      Ending ending) {
    this.campaign = campaign;
    this.seed = seed;
    this.dealtBy = dealtBy;
    this.standardScoring = standardScoring;
    this.data = data;
    this.log = log;
    this.ending = ending;
  }

  static SavedGame of(Session session, boolean standardScoring, ImmutableMap<String, String> data) {
    Attempt attempt = session.attempt();
    KnownSolution found = attempt.history().found();
    Ending ending =
        new Ending(
            attempt.elapsed(),
            attempt.paused(),
            attempt.selection(),
            found == null ? ImmutableList.of() : ImmutableList.copyOf(found.solution().moves()),
            found == null ? -1 : found.step(),
            session.score());
    return new SavedGame(
        session.campaign(),
        session.seed(),
        session.dealtBy(),
        standardScoring,
        data,
        ImmutableList.copyOf(session.log()).reverse(),
        ending);
  }

  /** Returns the save that {@link #toText} gave. Its actions are judged when it is replayed. */
  public static SavedGame parse(String text) {
    return parse(text, RuleBook.standard());
  }

  /** Like {@link #parse(String)}, for levels that name house rules of your own. */
  public static SavedGame parse(String text, RuleBook book) {
    return Document.parse(text, ReadOptions.defaults(), document -> SaveText.read(document, book));
  }

  /** Returns the save in a file. */
  public static SavedGame read(Path file) throws IOException {
    return read(file, RuleBook.standard());
  }

  /** Like {@link #read(Path)}, for levels that name house rules of your own. */
  public static SavedGame read(Path file, RuleBook book) throws IOException {
    return Document.read(file, ReadOptions.defaults(), document -> SaveText.read(document, book));
  }

  /** Returns the save in a stream, which is read to its end and left open. */
  public static SavedGame read(InputStream in) throws IOException {
    return read(in, RuleBook.standard());
  }

  /** Like {@link #read(InputStream)}, for levels that name house rules of your own. */
  public static SavedGame read(InputStream in, RuleBook book) throws IOException {
    return Document.read(in, ReadOptions.defaults(), document -> SaveText.read(document, book));
  }

  /**
   * Returns this save with a text of your own under a name. The game that it restores passes the
   * data on to its own saves. A referee does not look at it.
   */
  public SavedGame withData(String name, String text) {
    return new SavedGame(
        campaign, seed, dealtBy, standardScoring, NamedValues.with(data, name, text), log, ending);
  }

  /** Returns your own texts by name. */
  public Map<String, String> data() {
    return data;
  }

  /**
   * Returns the text of the save.
   *
   * @throws IllegalStateException here and in writing, if it would pass 256 MiB
   */
  public String toText() {
    return SaveText.format(this);
  }

  /** Writes the text in UTF-8, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    out.write(toText().getBytes(UTF_8));
    out.flush();
  }

  /**
   * Writes a file, and any missing directories. An earlier save there is replaced atomically: after
   * a crash the file is the old save or the new one, whole, and a {@code .lianliankan-*.tmp} file
   * beside it can be deleted. Symbolic links are followed, and permissions are kept. Windows
   * refuses the replacement while a reader has the file open, so it is tried for about a second.
   *
   * <p>A damaged save is first copied to its name with ".damaged" added, so that one bad autosave
   * neither stops all later ones nor is lost.
   *
   * @throws FileAlreadyExistsException if the file is no save, or one of a newer release; it is
   *     left as it is
   */
  public void write(Path file) throws IOException {
    StoredFile.write(file, toText(), SaveText::requireSound, SaveText.MARKS);
  }

  /** Like {@link #restore(GameOptions)}, with the default options. */
  public Game restore() {
    return restore(GameOptions.defaults());
  }

  /**
   * Returns a new game that stands where the saved one stood, with all of its history to undo. Its
   * clock goes on from now, unless it was paused. The boards are trusted: to test them, use a
   * {@link Referee}.
   *
   * <p>If the game was played under another scoring, it is scored anew; see {@link
   * Game#wasScoredAnew}.
   *
   * @throws FormatException if an action is illegal
   */
  public Game restore(GameOptions options) {
    Ruling ruling =
        Replayer.replay(this, campaign, seed, options.scoring(), new Replayer.Audit() {});
    boolean sameScoring = standardScoring && options.scoring().equals(Scoring.standard());
    boolean scoredAnew = !sameScoring && ruling.foul().equals(Optional.of(Foul.WRONG_SCORE));
    if (!ruling.isValid() && !scoredAnew) {
      throw GameProblem.ILLEGAL_GAME.explainedBy(
          ruling.toString(),
          0,
          Values.keyword(ruling.foul().get()),
          ruling.actionIndex().getAsInt());
    }
    return new Game(ruling.session(), options, data, scoredAnew);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SavedGame that && toText().equals(that.toText());
  }

  @Override
  public int hashCode() {
    return toText().hashCode();
  }

  @Override
  public String toString() {
    return ("save of seed " + seed + ", " + log.size() + " actions") + (", score " + ending.score);
  }
}
