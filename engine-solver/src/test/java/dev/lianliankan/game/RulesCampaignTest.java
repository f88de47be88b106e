package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.search.Safety;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesCampaignTest {
  private static final Campaign CAMPAIGN = Campaign.builtInWithRules();

  @Test
  void everyBuiltInRuleIsTaughtAloneBeforeAnyAreMixed() {
    List<Level> lessons = CAMPAIGN.levels().subList(0, RuleBook.standard().names().size());
    Set<String> taught = new HashSet<>();
    for (Level level : lessons) {
      Set<String> names =
          level.rules().stream().map(line -> line.split(" ", 2)[0]).collect(Collectors.toSet());
      assertThat(names).as(level.name()).hasSize(1);
      taught.addAll(names);
    }
    assertThat(taught).isNotEmpty().isEqualTo(RuleBook.standard().names());
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void hintsWinEveryLevel(long seed) {
    Campaign campaign = CAMPAIGN.withEachLevel(level -> level.withHints(Level.UNLIMITED));
    Game game = Game.of(campaign, seed, GameOptions.defaults().withClock(() -> 0));
    do {
      while (game.state().status() == Status.PLAYING) {
        Outcome hint = game.hint();
        assertThat(hint.safety()).as(game.state().level().name()).contains(Safety.SAFE);
        game.play(hint.move().orElseThrow());
      }
      assertThat(game.state().shufflesUsed()).isZero();
    } while (!game.nextLevel().isRefused());
    assertThat(game.state().status()).isEqualTo(Status.WON);
  }
}
