package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Utf8;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.game.internal.EmbeddedBoard;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.canonical.BoardWriter;
import java.io.IOException;

/** Writes what {@link SaveReader} reads. */
final class SaveWriter {
  private final StringBuilder text = new StringBuilder(Document.versionLine("save"));

  private SaveWriter() {}

  static String format(Transcript transcript) {
    SaveWriter writer = new SaveWriter();
    writer.line("seed", transcript.seed);
    writer.line("scoring", transcript.standardScoring ? "standard" : "custom");
    writer.campaign(transcript.campaign);
    writer.text.append('\n');
    transcript.actions.forEach(writer::action);
    writer.ending(transcript.ending);
    checkState(
        Utf8.encodedLength(writer.text) <= Document.MOST_BYTES,
        "The save would be longer than the %s bytes that can be read back.",
        Document.MOST_BYTES);
    return writer.text.toString();
  }

  private void campaign(Campaign campaign) {
    line("campaign", Quoting.value(campaign.name()));
    for (Level level : campaign.levels()) {
      text.append('\n');
      line("level", Quoting.value(level.name()));
      text.append(TermsText.format(level.terms)).append(level.source.text());
    }
  }

  private void action(Action action) {
    line("do", ActionText.format(action));
    if (action.hasBoard()) {
      text.append(EmbeddedBoard.format(action.deal()));
    }
  }

  private void ending(Transcript.Ending ending) {
    text.append('\n');
    line("clock", ending.elapsed);
    if (ending.paused) {
      line("paused", "yes");
    }
    if (ending.selection != null) {
      line("selected", ActionText.format(ending.selection));
    }
    if (!ending.known.isEmpty()) {
      try {
        BoardWriter.writeMoves("known", ending.known, text);
      } catch (IOException e) {
        throw new AssertionError("A string cannot fail to be written.", e);
      }
    }
    line("score", ending.score);
    line("end", "save");
  }

  private void line(String name, Object value) {
    String line = name + ": " + value;
    checkState(line.length() <= Limits.LINE, "The name of a %s is too long to be read back.", name);
    text.append(line).append('\n');
  }
}
