package dev.lianliankan.game;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a campaign, as a file of its own or as a part of a save. */
final class CampaignReader {
  private static final ImmutableSet<String> OPENING =
      ImmutableSet.<String>builder().add("campaign").addAll(TermsText.NAMES).build();

  private CampaignReader() {}

  static Campaign read(Document document) throws IOException {
    document.takeVersion("campaign");
    return readUpTo(document, ImmutableSet.of());
  }

  /** Reads up to the end, or to a header with one of these names. */
  static Campaign readUpTo(Document document, Set<String> stops) throws IOException {
    ImmutableSet<String> ends = ImmutableSet.<String>builder().add("level").addAll(stops).build();
    Settings opening = readOpening(document, ends);
    Terms defaults = TermsText.read(opening, Terms.FREE);
    List<Level> levels = new ArrayList<>();
    int count = 0;
    for (Header header = document.header(ends);
        header != null && header.name().equals("level");
        header = document.header(ends)) {
      if (++count > Campaign.MAX_LEVELS) {
        throw document.refusal(
            "The campaign has more than " + Campaign.MAX_LEVELS + " levels.", "Split it.");
      }
      Level level = LevelReader.read(document, header.text(), defaults, ends);
      if (level != null) {
        levels.add(level);
      }
    }
    if (count == 0) {
      throw Problems.refusal("There is no level.", "Begin each level with a level: line.");
    }
    document.problems.throwIfAny();
    return new Campaign(opening.get("campaign", "", name -> name), levels, document.notices);
  }

  private static Settings readOpening(Document document, Set<String> ends) throws IOException {
    Settings opening = new Settings(document.problems);
    document.skipBlanks();
    while (!document.atEnd() && document.knownHeader(ends) == null) {
      Header header = document.knownHeader(OPENING);
      if (header != null) {
        opening.put(header.name(), header.text(), document.line());
      } else {
        document.problems.add(
            document.line(),
            Quoting.show(document.text()) + " cannot come before the first level: line.",
            "Only these can: " + Joiner.on(", ").join(OPENING) + ". Start a comment with //.");
      }
      document.advance();
      document.skipBlanks();
    }
    return opening;
  }
}
