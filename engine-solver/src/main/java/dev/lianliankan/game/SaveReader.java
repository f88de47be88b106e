package dev.lianliankan.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.game.internal.EmbeddedBoard;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.lenient.BoardParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the text of a save. Whether its actions are legal is for {@link Replayer} to say. */
final class SaveReader {
  static final String RESTORE = "The file is damaged: restore it from a copy, or delete it.";

  private static final ImmutableSet<String> OPENING = ImmutableSet.of("seed", "scoring");
  private static final ImmutableSet<String> PARTS =
      ImmutableSet.of("do", "clock", "paused", "selected", "known", "score", "end");
  private static final ImmutableSet<String> ENDING =
      ImmutableSet.of("clock", "paused", "selected", "score", "end");

  private enum ScoringName {
    STANDARD,
    CUSTOM
  }

  private final Document document;
  private final Settings settings;
  private List<Move> known = ImmutableList.of();

  private SaveReader(Document document) {
    this.document = document;
    settings = new Settings(document.problems);
  }

  static Transcript read(Document document) throws IOException {
    document.requireVersion("save");
    return new SaveReader(document).read();
  }

  private Transcript read() throws IOException {
    readSettings(OPENING);
    Campaign campaign = CampaignReader.readUpTo(document, PARTS);
    List<Action> actions = new ArrayList<>();
    for (Header header = document.knownHeader(PARTS);
        header != null && header.name().equals("do");
        header = document.knownHeader(PARTS)) {
      readAction(header, actions);
    }
    readSettings(ENDING);
    if (!document.atEnd()) {
      throw document.refusal(Quoting.show(document.text()) + " does not belong here.", RESTORE);
    }
    if (!settings.get("end", "", Values::plain).equals("save")) {
      throw document.refusal("The save is cut short: it does not close with end: save.", RESTORE);
    }
    for (String name : ImmutableList.of("seed", "scoring", "clock", "score")) {
      if (!settings.has(name)) {
        throw Problems.refusal("The save has no " + name + ": line.", RESTORE);
      }
    }
    ScoringName scoring =
        settings.get("scoring", ScoringName.CUSTOM, t -> Values.choice(t, ScoringName.values()));
    long seed = settings.get("seed", 0L, Values::anyNumber);
    return new Transcript(campaign, seed, scoring == ScoringName.STANDARD, actions, ending());
  }

  private Transcript.Ending ending() {
    Optional<Position> selection =
        settings.get("selected", Optional.empty(), text -> Optional.of(ActionText.parseCell(text)));
    return new Transcript.Ending(
        settings.get("clock", 0L, text -> Values.number(text, 0, Long.MAX_VALUE)),
        settings.get("paused", false, Values::yesOrNo),
        selection.orElse(null),
        known,
        settings.get("score", 0L, Values::anyNumber));
  }

  private void readSettings(Set<String> names) throws IOException {
    for (document.skipBlanks(); !document.atEnd(); document.skipBlanks()) {
      Header header = document.header(names);
      if (header != null && names.contains(header.name())) {
        settings.put(header.name(), header.text(), document.line());
      } else if (header != null && header.name().equals("known")) {
        known = document.moves(header);
      } else {
        return;
      }
      document.advance();
    }
  }

  private void readAction(Header header, List<Action> actions) throws IOException {
    int line = document.line();
    Action action;
    try {
      action = ActionText.parse(header.text());
    } catch (FormatException e) {
      throw document.refusal(e.problems().get(0).cause(), RESTORE);
    }
    document.advance();
    if (action.hasBoard()) {
      action = action.dealing(readBoard(line));
    }
    actions.add(action);
    document.skipBlanks();
  }

  private Solution readBoard(int line) throws IOException {
    BoardParser board = EmbeddedBoard.parser(document);
    while (!document.atEnd() && document.knownHeader(PARTS) == null) {
      document.feed(board);
    }
    Solution deal = board.hasRows() ? EmbeddedBoard.finish(board, document) : null;
    if (deal == null) {
      throw Problems.refusal(line, "The board of this action cannot be read.", RESTORE);
    }
    return deal;
  }
}
