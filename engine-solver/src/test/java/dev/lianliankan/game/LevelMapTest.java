package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Dealer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Ids, one level opened alone, pinned seeds and baking. */
class LevelMapTest extends GameFixture {
  private static final Campaign MAP =
      Campaign.parse(
          """
          campaign: Map
          data: theme = dark
          level: One
          size: 4 x 4
          level: Two
          id: second
          size: 4 x 6
          gravity: down
          looks: 1.5
          stars: 10 20
          data: music = rain
          level:
          size: 4 x 4
          rule: refill
          collect: 1 = 8
          """);

  private static Campaign parse(String lines) {
    return Campaign.parse(lines.replace('|', '\n'));
  }

  /** Shuffles once, wins by hints, and returns each board on the way. */
  private static List<Board> playThrough(Game game) {
    List<Board> boards = new ArrayList<>(List.of(game.state().board()));
    boards.add(game.shuffle().state().board());
    while (game.state().status() == Status.PLAYING) {
      boards.add(game.play(game.hint().move().orElseThrow()).state().board());
    }
    return boards;
  }

  @Test
  void aLevelAlonePlaysAsItDoesInPlaceAndBaked() {
    Game whole = Game.of(MAP, 7, options);
    Campaign baked = Campaign.parse(MAP.bake(7).toText());
    for (String id : MAP.ids()) {
      List<Board> inPlace = playThrough(whole);
      Game alone = Game.of(MAP, id, 7, options);
      assertThat(playThrough(alone)).isEqualTo(inPlace);
      assertThat(playThrough(Game.of(baked, id, 99, options))).isEqualTo(inPlace);
      assertThat(alone.state().status()).isEqualTo(Status.WON);

      SavedGame save = SavedGame.parse(alone.save().toText());
      assertThat(save.restore(options).campaign().ids()).containsExactly(id);
      assertThat(save.restore(options).state()).isEqualTo(alone.state());
      assertThat(Referee.of(MAP, id, 7).check(save).isValid()).isTrue();
      assertThat(Referee.of(MAP, id, 8).check(save).foul()).contains(Foul.WRONG_BOARD);
      whole.nextLevel();
    }
    assertThatThrownBy(() -> Game.of(MAP, "Two", 7)).hasMessageContaining("no level with the id");
  }

  @Test
  void aPartOfACampaignDealsTheBoardsOfItsPlace() {
    Campaign rest = Campaign.of(MAP.levels().subList(1, MAP.levels().size())).withFirstLevel(2);
    assertThat(Game.of(rest, 7, options).state().board())
        .isEqualTo(Game.of(MAP, MAP.ids().get(1), 7, options).state().board());
  }

  @Test
  void bakingKeepsAllButTheDealer() {
    Campaign baked = MAP.bake(7);
    Level two = baked.level("second").orElseThrow();
    assertThat(baked.ids()).isEqualTo(MAP.ids());
    assertThat(baked.data()).isEqualTo(MAP.data());
    assertThat(baked.levels()).allMatch(level -> level.dealer().isEmpty());
    assertThat(baked.bake(8)).isEqualTo(baked).isEqualTo(Campaign.parse(baked.toText()));
    assertThat(two.terms())
        .isEqualTo(MAP.levels().get(1).withSeed(Campaign.seedOfLevel(7, 1)).terms());
    assertThat(two.deal(0).moves()).hasSize(12);
    assertThat(baked.toText()).contains("shuffle-looks: ");
    for (Level level : List.of(two, MAP.levels().get(1))) {
      assertThat(List.of(level.rows(), level.cols())).containsExactly(4, 6);
      assertThat(level.gravity()).isEqualTo(Gravity.DOWN);
    }
  }

  @Test
  void aPinnedSeedHoldsInEveryGameAndPlace() {
    Level free = MAP.levels().get(2);
    Campaign moved = Campaign.of(List.of(Level.of(EASY), free.withSeed(5)));
    assertThat(playThrough(Game.of(Campaign.parse(moved.toText()), free.id(), 1, options)))
        .isEqualTo(playThrough(Game.of(free, 5, options)));
    assertThat(free.withSeed(5).deal(1)).isEqualTo(free.deal(5));
    assertThat(free.withSeed(5).bake(1).seed()).hasValue(5);
  }

  @Test
  void levelsWithoutIdsKeepTheirsWhenOthersAreInserted() {
    String old = "level: Bonus|A A|level:|size: 4 x 6|level:|B B|level: Bonus|C C|level:|B B";
    // The fingerprints are the CRC-32 of "4 6 24 none 0 0 0 0 0", "B B" and "C C", each with \n.
    List<String> ids =
        List.of("Bonus", "1401b0dc", "0a8ecdd3", "Bonus-ab299bf7", "0a8ecdd3-0a8ecdd3");
    assertThat(parse(old).ids()).isEqualTo(ids);
    assertThat(parse("time: 60|level:|D D|level: New|size: 4 x 6|" + old).ids())
        .endsWith(ids.toArray(String[]::new));
    assertThat(parse(old).withEachLevel(level -> level.withName("关")).ids()).isEqualTo(ids);
    assertThat(Campaign.parse(parse(old).toText())).isEqualTo(parse(old));
  }

  @Test
  void noTwoLevelsShareAnId() {
    Level level = Level.of(Dealer.of(2, 2)).withId("a");
    assertThat(Campaign.of(List.of(level, level, level)).ids())
        .startsWith("a")
        .doesNotHaveDuplicates();
    assertThat(Campaign.of(Collections.nCopies(4, level)).ids().get(3)).matches("a-[0-9a-f]{8}-3");
    assertThat(parse("level: a|A A|level: b|id: a|B B").ids())
        .endsWith("a")
        .doesNotHaveDuplicates();
    assertUnreadable(() -> parse("level:|id: a|A A|level:|id: a|B B"), 5, "on line 2 already");
    assertUnreadable(() -> parse("level:|id:|A A"), 2, "The id is empty");
  }

  @Test
  void whatAllLevelsShareIsWrittenOnce() {
    String text =
        "lianliankan-campaign: 3|campaign: C|hints: 3|difficulty: easy|"
            + "|level: A|time: 60|size: 4 x 4|looks: 2|"
            + "|level: B|time: 90|size: 4 x 6|effort: 9|";
    assertThat(parse(text).toText()).isEqualTo(text.replace('|', '\n'));
    assertThat(parse(text).levels())
        .allMatch(level -> level.hints() == 3 && level.target().get().difficulty().isPresent());

    Campaign mixed = parse(text + "level: C|size: 2 x 2|win-rate: 1|level: D|hints: 1|A A");
    assertThat(mixed.levels().get(2).target().get().difficulty()).isEmpty();
    assertThat(Campaign.parse(mixed.toText())).isEqualTo(mixed);
  }

  @Test
  void aMisspeltHeaderGetsTheNearestName() {
    assertUnreadable(() -> parse("level:|gravty: down|A A"), 2, "Did you mean gravity?");
    assertUnreadable(() -> parse("level:|tiem: 60|A A"), 2, "Did you mean time?");
    assertUnreadable(() -> parse("Shufles: 3|level:|A A"), 1, "Did you mean shuffles?");
    assertUnreadable(() -> parse("levle: One|level:|A A"), 1, "Did you mean level?");
    assertUnreadable(() -> parse("size: 4 x 4|level:|A A"), 1, "cannot come before");
    assertUnreadable(() -> parse("level:|weather: rain|A A"), 2, "A level has no header");
  }
}
