package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Target;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.internal.TextProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTextTest extends GameFixture {
  /** Bars part the lines. */
  private static Campaign parse(String text) {
    return Campaign.parse(text.replace('|', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "90=90000",
        "1:30=90000",
        "1:02:03=3723000",
        "90 s=90000",
        "1.5 Min=90000",
        "2分钟=120000",
        "0.001=1",
        "1,5=1500",
        "９０=90000",
        "31536000=31536000000"
      })
  void timesAreReadAsPeopleWriteThem(String text, long millis) {
    assertThat(parse("level:|A A|time: " + text).levels().get(0).timeLimit())
        .contains(Duration.ofMillis(millis));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {"none=0", "0=0", "+3=3", "3.0=3", "1,000=1000", "３=3", "Unlimited=2147483647"})
  void soAreQuotas(String text, int hints) {
    assertThat(parse("level:|A A|hints: " + text).levels().get(0).hints()).isEqualTo(hints);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2x128", "2 X 128", "2 × 128", "2, 128", "2  128", "2 by 128"})
  void soAreSizes(String size) {
    assertThat(parse("time: unlimited|time-per-pair: none|level:|hold: yes|size: " + size))
        .isEqualTo(Campaign.of(Level.of(Dealer.of(2, 128))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "// Nothing. = 0 = There is no level",
        "lianliankan-campaign: 4|level:|A A = 1 = newer release",
        "lianliankan-campaign: 0|level:|A A = 1 = not a version",
        "lianliankan-scores: 1 = 1 = right file",
        "size: 2 x 2|level:|A A = 1 = before the first level",
        "level: a|level: b|A A = 1 = has no board",
        "level:|layout: drawn = 1 = has no board",
        "level:|size: 2 x 2|A A = 1 = as well as a size",
        "level:|A A|tiem: 3 = 3 = no header \"tiem\"",
        "level:|A A|time: 3|time: 4 = 4 = already, on line 3",
        "level:|A A|time: 0 = 3 = not a time from 0.001",
        "level:|A A|time: 1:75 = 3 = not a time",
        "level:|A A|time: 1,500 = 3 = not a time",
        "level:|A A|time: 31536000.001 = 3 = to a year",
        "level:|A A|time-per-pair: soon = 3 = not a time",
        "level:|A A|hints: -1 = 3 = or unlimited",
        "level:|A A|hints: 1.000 = 3 = not a whole number",
        "level:|A A|stuck: cry = 3 = shuffle, ask, end",
        "level:|A A|gravity: sideways = 3 = no gravity",
        "level:|A A|B B|C = 4 = equally long",
        "level:|A A|faces: 1 = 3 = fixed board takes no faces",
        "level:|size: 2 x 2|layout: ring = 3 = both size: and layout:",
        "level:|size: 2 x 2|dealt-for: 1 = 3 = both size: and dealt-for:",
        "level:|size: 2 x 2|faces: 1|tiles-per-face: 2 = 4 = both faces:",
        "level:|size: 2 x 2|faces: 1|tile-list: A A = 4 = both tile-list:",
        "level:|size: 2 x 2|face-list: A|word: a ＝ b = 4 = both face-list:",
        "level:|size: 2 x 2|word: cat = 3 = two sides",
        "level:|size: 2 x 2|word: cat ＝ = 3 = cannot be a face",
        "level:|A A|collect: A ＝ 2|collect: A ＝ 4 = 4 = has a value already",
        "level:|A A|collect: A ＝ 0 = 3 = from 1 to",
        "level:|A A|mistakes: 0 = 3 = from 1 up",
        "level:|A A|stars: 20 10 = 3 = do not rise",
        "level:|A A|ice: 1 = 3 = fixed board takes no ice",
        "level:|A A|looks: 3 = 3 = fixed board takes no looks",
        "level:|A A|missed: too-easy = 3 = needs a target",
        "level:|A A|looks: 2|missed: too-easy = 4 = too few parts",
        "level:|size: 2 x 2|looks: 0.5 = 3 = not a number from 1",
        "level:|size: 2 x 2|win-rate: 50 = 3 = from 0 to 1",
        "level:|size: 2 x 2|win-rate: 1|difficulty: easy = 4 = both win-rate:",
        "level:|size: 2 x 2|looks: 2|dealer: 3 = 4 = from 1 to 2",
        "level:|size: 2 x 2|effort: 2 = 3 = needs a target",
        "level:|pieces: yes|A//B = 3 = A//B",
        "level:|size: big = 2 = not a size",
        "level:|size: 2 x 129 = 2 = from 1 to 128",
        "level:|size: 3 x 3 = 1 = odd number",
        "level:|size: 2 x 2|faces: 3 = 1 = more faces",
        "level:|size: 2 x 2|faces: twelve = 3 = not a whole number",
        "level:|size: 2 x 2|face-list: . . = 3 = no faces",
        "level:|size: 2 x 2|tiles-per-face: 3 = 3 = do not make pairs",
        "level:|size: 2 x 2|hold: maybe = 3 = yes, no, gaps",
        "level:|layout: moon = 2 = drawn, arrow",
      })
  void aFaultIsNamedWithItsLine(String text, int line, String words) {
    assertUnreadable(() -> parse(text), line, words);
  }

  @Test
  void allFaultsAreToldAtOnceAndEachOnlyOnce() {
    FormatException e =
        catchThrowableOfType(
            FormatException.class,
            () -> parse("hints: x|level:|size: 3 x 3|pairs: x|level:|size: 1 x 1"));
    assertThat(e.problems()).map(FormatException.Problem::line).containsExactly(1, 4, 5);
    e = catchThrowableOfType(FormatException.class, () -> parse("level:|layout: drawn|faces: 9"));
    assertThat(e.problems()).hasSize(1);
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    String level = "level:|A A|";
    assertThat(parse(level.repeat(1000)).levels()).hasSize(1000);
    assertUnreadable(() -> parse(level.repeat(1001)), 2001, "more than 1000 levels");
    assertThat(parse("level:|size: 50 x 50|difficulty: easy").levels()).hasSize(1);
    assertThat(parse("level:|size: 2 x 2|win-rate: 0|level:|size: 2 x 2|win-rate: 100%").levels())
        .hasSize(2);
  }

  @Test
  void whatTheReaderDecidesIsTold() {
    Campaign campaign = parse("level:|Stage seven|A B A B|C C D D");
    assertThat(campaign.withName("x").notices()).singleElement().asString().contains("Line 2");
  }

  @Test
  void aCampaignMayComeFromASpreadsheet() {
    assertThat(
            parse(
                "\"campaign: a, b\",|,|level: One,|time: 1:30,|A,A|B,B|,|level: Two,|size: 2 x 2,|,"))
        .isEqualTo(parse("campaign: a, b|level: One|time: 90|A A|B B|level: Two|size: 2x2"));
  }

  @Test
  void anEmptySpreadsheetRowIsCellsOnlyBetweenRows() {
    assertThat(parse("level:|;|A;A|;|B;B|C;C|;|// Next.|hints: unlimited|;"))
        .isEqualTo(Campaign.of(Level.of(Drawn.board("A A", ". .", "B B", "C C"))));
  }

  @Test
  void linesMayBeLong() {
    String name = "n".repeat(100_000);
    assertThat(parse("//" + name + "|campaign: " + name + "|level:|A A").name()).isEqualTo(name);
  }

  @Test
  void theHeadersOfVersion2ReadAsTheCallsDoAndAreWrittenBack() {
    String text = sample("v2.campaign");
    Rules down = Rules.classic().withGravity(Gravity.DOWN);
    Dealer frost =
        Dealer.of(4, 6).withFaceCount(4).withIce(3).withCrates(2).withStones(2).withStacks(2);
    Dealer ring =
        Dealer.of(Layout.named("ring").heldOpenAgainst(Gravity.DOWN))
            .withRules(down.withSliding(true))
            .withTarget(Target.ofWinRate(0.5).withLooks(4.5).orEasier().withEffort(900));
    WordList words =
        WordList.of(
            List.of(WordList.Line.of("ice cream", "冰淇淋"), WordList.Line.of("1+1=2", "true")));
    Dealer drawn =
        Dealer.of(Layout.of(Drawn.pieces(down, "X/X X* X", "X X @")))
            .withWords(words)
            .withTarget(Target.of(Difficulty.EASY));
    Level first =
        Level.of(frost)
            .withName("Frost")
            .withGoal(Face.of(1), 4)
            .withMistakeLimit(3)
            .withTimePenalty(seconds(5))
            .withPointPenalty(20)
            .withStreakPenalty(true)
            .withStars(100, 200)
            .withData("music", "snow.ogg");
    Campaign campaign =
        Campaign.of(
                List.of(first, Level.of(ring).withName("Ring"), Level.of(drawn).withName("Words")))
            .withName("Winter")
            .withData("theme", "dark = yes");

    assertThat(Campaign.parse(text)).isEqualTo(campaign);
    assertThat(
            Campaign.parse(
                text.replace("0.5", "50 %").replace("4.5", "4,5").replace("100 200", "100, 200")))
        .isEqualTo(campaign);
    assertThat(campaign.toText())
        .isEqualTo(text.replace("campaign: 2", "campaign: 3").replace("dealer: 2\n", ""));
  }

  @Test
  void theBuiltInCampaignsAreWrittenWhole() {
    for (Campaign campaign : List.of(Campaign.builtIn(), Campaign.builtInWithPieces())) {
      assertThat(Campaign.parse(campaign.toText())).isEqualTo(campaign);
    }
  }

  @Test
  void theReadingOptionsApplyToEveryBoard() throws IOException {
    String text = "level: 关\n猫!-1!猫\n9!0!0\nlevel:\nsize: 2 x 2\nface-list: A B";
    Charset gbk = Charset.forName("GBK");
    ReadOptions options =
        ReadOptions.defaults().withSeparator("!").withEmpty("-1").withWall("9").withEncoding(gbk);

    assertThat(Campaign.read(new ByteArrayInputStream(text.getBytes(gbk)), options))
        .isEqualTo(parse("level: 关|猫 . 猫|# 0 0|level:|size: 2 x 2|face-list: A B"));
    assertThat(
            Campaign.parse(
                "level:\n[1, 1, 2, 2]\nlevel:\nsize: 2 x 2", ReadOptions.defaults().withWidth(2)))
        .isEqualTo(parse("level:|1 1|2 2|level:|size: 2 x 2"));
  }

  @Test
  void problemsAndNoticesHaveCodes() {
    FormatException e =
        catchThrowableOfType(
            FormatException.class, () -> parse("level:|size: 3 x 3|level:|A A|time: x"));
    assertThat(e.problems())
        .map(problem -> problem.code() + problem.arguments())
        .containsExactly("cannot-be-dealt[odd-places]", "bad-time[\"x\", 0.001]");
    assertThat(parse("level:|A A|collect: a = 2").noticeDetails())
        .map(Notice::code)
        .containsExactly("goal-out-of-reach");
    assertThat(Lists.transform(List.of(GameProblem.values()), GameProblem::name))
        .doesNotContainAnyElementsOf(
            Lists.transform(List.of(TextProblem.values()), TextProblem::name));
  }

  @Test
  void aRuleThatNamesAFaceWhichTheLevelLacksGetsANotice() {
    assertThat(Campaign.parse("level: A\nsize: 4 x 4\nrule: fuse 3 cat").noticeDetails())
        .singleElement()
        .returns("rule-face-missing", Notice::code)
        .asString()
        .contains("Line 1", "\"fuse 3 cat\"", "face \"cat\"");
    assertThat(Campaign.parse("level: A\nrule: lock A = B C\nA A B B").notices())
        .singleElement()
        .asString()
        .contains("face \"C\"");

    assertThat(Campaign.parse("level: A\nsize: 4 x 4\nrule: lock 1 = 2 4").notices()).isEmpty();
    assertThat(Campaign.parse("level: A\nrule: fuse 3 B\npieces: yes\nA/B A/B").notices())
        .isEmpty();
    assertThat(Campaign.parse(Campaign.builtInWithRules().toText()).notices()).isEmpty();
  }

  @Test
  void piecesInALayoutWithoutTheirHeaderGetANotice() {
    String drawn = "level: A\nlayout: drawn\n";
    for (String piece : List.of("@", "~", "*", "X*", "X/X")) {
      String rows = "X X\n" + piece + " " + piece + "\n";
      assertThat(Campaign.parse(drawn + rows).noticeDetails())
          .singleElement()
          .returns("piece-read-as-place", Notice::code)
          .returns(2, Notice::line);
      assertThat(Campaign.parse(drawn + rows + "pieces: yes").notices()).isEmpty();
      assertThat(Campaign.parse(drawn + rows + "pieces: no").notices()).isEmpty();
      assertThat(Campaign.parse("level: Fixed\n" + rows).notices()).isEmpty();
    }
    assertThat(Campaign.parse(drawn + "* *\n* *").notices()).isEmpty();
  }
}
