package dev.lianliankan.web;

import static dev.lianliankan.web.Fields.fields;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.lianliankan.core.Face;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Level;
import dev.lianliankan.game.WhenStuck;
import java.util.Optional;

/** Campaigns and their levels, from names, text and options. */
final class Levels {
  private Levels() {}

  /** Reads {@code campaign} or {@code level}. With neither, it is the classic campaign. */
  static Campaign campaign(Options options) {
    options.atMostOneOf("campaign", "level");
    Optional<Campaign> single =
        options.get("level").map(level -> Campaign.of(level.options(Levels::level)));
    return options
        .get("campaign")
        .map(Levels::campaign)
        .orElseGet(() -> single.orElseGet(Campaign::builtIn));
  }

  static Campaign campaign(Input campaign) {
    if (!campaign.is("string")) {
      Campaign levels =
          Campaign.of(campaign.get("levels").list(level -> level.options(Levels::level)));
      return campaign.options(
          options -> {
            options.get("levels");
            return options.applyData(
                options.apply(levels, "name", Input::text, Campaign::withName), Campaign::withData);
          });
    }
    return switch (campaign.text()) {
      case "classic" -> Campaign.builtIn();
      case "pieces" -> Campaign.builtInWithPieces();
      default -> {
        campaign.require(
            campaign.text().chars().anyMatch(Character::isWhitespace),
            "'classic', 'pieces', or a campaign's text");
        yield Campaign.parse(campaign.text());
      }
    };
  }

  private static Level level(Options options) {
    Level level =
        options
            .get("board")
            .map(board -> Level.of(Boards.read(board)))
            .orElseGet(() -> Level.of(Dealing.dealer(options)));
    level = options.apply(level, "name", Input::text, Level::withName);
    level = options.apply(level, "hints", Input::limit, Level::withHints);
    level = options.apply(level, "shuffles", Input::limit, Level::withShuffles);
    level =
        options.apply(
            level, "whenStuck", name -> name.keyword(WhenStuck.values()), Level::withWhenStuck);
    level = options.apply(level, "timeLimitMs", Input::milliseconds, Level::withTimeLimit);
    level = options.apply(level, "timePerPairMs", Input::milliseconds, Level::withTimePerPair);
    level = options.apply(level, "mistakeLimit", Input::limit, Level::withMistakeLimit);
    level = options.apply(level, "timePenaltyMs", Input::milliseconds, Level::withTimePenalty);
    level = options.apply(level, "pointPenalty", Input::integer, Level::withPointPenalty);
    level = options.apply(level, "streakPenalty", Input::flag, Level::withStreakPenalty);
    level =
        options.apply(
            level,
            "stars",
            stars -> Longs.toArray(stars.list(Input::longInteger)),
            Level::withStars);
    level =
        options.applyEntries(
            level, "goal", (so, face, tiles) -> so.withGoal(Face.of(face), tiles.integer()));
    return options.applyData(level, Level::withData);
  }

  static Fields describe(Campaign campaign) {
    return fields()
        .with("name", campaign.name())
        .with("levels", Lists.transform(campaign.levels(), Levels::describe))
        .with("data", campaign.data())
        .with("notices", campaign.notices())
        .with("text", campaign.toText());
  }

  static Fields describe(Level level) {
    return fields()
        .with("name", level.name())
        .with("goal", level.goal())
        .with("stars", level.stars())
        .with("data", level.data());
  }
}
