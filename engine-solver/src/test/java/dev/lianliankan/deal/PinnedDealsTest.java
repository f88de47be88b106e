package dev.lianliankan.deal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.Level;
import dev.lianliankan.testkit.Drawn;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The boards that seeds give. Daily puzzles and saved games depend on them, so a line of the stored
 * file changes only with the major version, and never for plain tiles without a target. A new case
 * only adds its line, which its failure shows.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PinnedDealsTest {
  private static final long[] SEEDS = {0, 2026, -1, Long.MAX_VALUE};

  /** By name: the digests of the case's boards. */
  private final Map<String, Supplier<String>> cases = new LinkedHashMap<>();

  @ParameterizedTest
  @MethodSource("names")
  void seedsGiveTheBoardsTheyAlwaysGave(String name) throws IOException {
    assertThat(name + ": " + cases.get(name).get()).isIn(storedLines());
  }

  @Test
  void everyStoredLineHasItsCase() throws IOException {
    assertThat(storedLines()).map(line -> line.substring(0, line.indexOf(':'))).isEqualTo(names());
  }

  List<String> names() {
    return List.copyOf(cases.keySet());
  }

  private List<String> storedLines() throws IOException {
    return Resources.readLines(Resources.getResource(getClass(), "pinned-deals.txt"), UTF_8);
  }

  PinnedDealsTest() {
    pinSizes();
    pinRules();
    pinTiles();
    pinDifficulties();
    pin("scattered, large, down", Dealer.of(70, 70).withPairs(1500).withRules(under(Gravity.DOWN)));
    for (String name : Layout.names()) {
      pin("layout " + name, Dealer.of(Layout.named(name)));
      pin(
          "layout " + name + " held down",
          Dealer.of(Layout.named(name).heldAgainst(Gravity.DOWN)).withRules(under(Gravity.DOWN)));
    }
    List<Level> levels = Campaign.builtIn().levels();
    for (int i = 0; i < levels.size(); i++) {
      Level level = levels.get(i);
      cases.put("campaign level " + (i + 1), () -> digest(Game.of(level, 1).state().board()));
    }
    pinPiecesAndTargets();
    pinHouseRules();
    pinRescues();
  }

  private void pinRescues() {
    for (Gravity gravity : List.of(Gravity.DOWN, Gravity.LEFT, Gravity.SPLIT_VERTICAL)) {
      Board stony = Dealer.of(16, 16).withRules(under(gravity)).withStones(90).dealPlain(1);
      cases.put(
          "rescued " + gravity.keyword(),
          () -> digest(Shuffler.standard().withLoosening().shuffle(stony, 7).board()));
    }
  }

  private void pinHouseRules() {
    Dealer dealer = Dealer.of(6, 10).withFaceCount(10).withIce(4).withStones(2);
    for (String rule :
        List.of(
            "no-neighbours",
            "lock 1 = 2 3",
            "turning down left",
            "zone down 1 1 6 5",
            "fuse 6 1",
            "refill")) {
      Level level =
          Level.of(dealer).withRule(rule).withGoal(Face.of(2), rule.equals("refill") ? 12 : 4);
      pin("rule " + rule, seed -> level.deal(seed).board());
      pin("rule " + rule + " shuffled", seed -> Game.of(level, seed).shuffle().state().board());
    }
    for (double looks : new double[] {1.5, 4}) {
      Level steered =
          Level.of(dealer.withTarget(Target.ofLooks(looks).withEffort(500)))
              .withRule("lock 1 = 2 3");
      cases.put("rule and " + looks + " looks", () -> digest(steered.deal(7).board()));
    }
  }

  private void pinPiecesAndTargets() {
    Dealer usual = Dealer.of(8, 10).withFaceCount(16);
    Dealer pieces = usual.withIce(10).withCrates(4).withStones(2).withStacks(6);
    Rules sliding = Rules.classic().withTurns(1).withSliding(true);
    for (Gravity gravity : List.of(Gravity.NONE, Gravity.DOWN, Gravity.INWARD)) {
      String name = "general " + gravity.keyword();
      Dealer falling = pieces.withRules(under(gravity));
      pin(name + " pieces", falling);
      pinOne(name + " sliding", pieces.withRules(sliding.withGravity(gravity)));
      pinOne(name + " looks", falling.withTarget(Target.ofLooks(7)));
      pinOne(name + " win rate", usual.withRules(under(gravity)).withTarget(Target.ofWinRate(0.5)));
      pinOne(
          name + " large",
          Dealer.of(32, 32)
              .withRules(under(gravity))
              .withFaceCount(30)
              .withIce(90)
              .withStones(40)
              .withStacks(50)
              .withTarget(Target.ofLooks(4)));
    }
    pin("general plain", pieces::dealPlain);
    pinOne("general twins", usual.withTarget(Target.ofLooks(1.3)));
    pinOne("general band", pieces.withDifficulty(Difficulty.HARD));
    pinOne("general out of reach", usual.withTarget(Target.ofLooks(40).withEffort(500)));
    pin(
        "general no turns",
        Dealer.of(20, 20).withPairs(10).withRules(Rules.classic().withTurns(0)));
    pin("general shuffled", seed -> Shuffle.of(pieces.dealPlain(1), seed).orElseThrow().board());
    Shuffler eased = Shuffler.standard().withTarget(Target.ofLooks(3).orEasier());
    pin("general shuffled to looks", seed -> eased.shuffle(usual.dealPlain(1), seed).board());
    Board stranded = Drawn.pieces(Rules.classic(), "A/B/C/A . B**", ". * C*");
    pin(
        "general loosened",
        seed -> Shuffler.standard().withLoosening().shuffle(stranded, seed).board());
  }

  private void pinSizes() {
    for (int[] size : new int[][] {{1, 2}, {4, 4}, {8, 18}, {16, 30}, {30, 30}, {100, 130}}) {
      Dealer dealer = Dealer.of(size[0], size[1]);
      String name = size[0] + " x " + size[1];
      pin(name, dealer);
      pin(name + " plain", dealer::dealPlain);
      pin(name + " shuffled", seed -> Shuffle.of(dealer.dealPlain(1), seed).orElseThrow().board());
    }
    pin("scattered", Dealer.of(20, 20).withPairs(140).withFaceCount(10));
    pin("scattered, large", Dealer.of(70, 70).withPairs(300));
    pin(
        "a corridor of walls",
        Dealer.of(Drawn.layout("X X X X X", "# # # # X", "X X X X X", "X # # # #", "X X X X ."))
            .withRules(Rules.classic().withBorder(Border.CLOSED).withTurns(0))
            .withTilesPerFace(2));
  }

  private void pinRules() {
    for (Gravity gravity : Gravity.values()) {
      pin(gravity.keyword(), Dealer.of(8, 18).withRules(under(gravity)));
      pin(gravity.keyword() + " built", Dealer.of(25, 34).withRules(under(gravity)));
    }
    for (int turns : new int[] {0, 1, 2, 3, Rules.ANY_TURNS}) {
      for (Border border : Border.values()) {
        Rules rules = Rules.classic().withTurns(turns).withBorder(border);
        pin(turns + " turns " + border.keyword(), Dealer.of(6, 10).withRules(rules));
        pin(turns + " turns " + border.keyword() + " built", Dealer.of(12, 70).withRules(rules));
      }
    }
  }

  private void pinTiles() {
    Rules rules = Rules.classic().withGroup("F", "G").withPair(List.of("a", "b"), List.of("x"));
    List<Face> faces = List.of(Face.of("a"), Face.of("F"), Face.of("x"), Face.of("G"));
    Dealer dealer = Dealer.of(4, 6).withRules(rules);
    pin("group and pair", dealer);
    pin("own faces", dealer.withFaces(faces));
    pin("some sprites", Dealer.of(4, 6).withFaceIds(11, 12, 13, 14, 15, 16).withTilesPerFace(6));
    pin("own tiles", dealer.withTiles(faces));
    pin(
        "words",
        dealer.withWords(
            WordList.of(Map.of("big", "大", "large", "大", "cat", "猫", "OK", "OK", "猫", "gato"))));
  }

  private void pinDifficulties() {
    for (Gravity gravity : List.of(Gravity.NONE, Gravity.DOWN, Gravity.LEFT, Gravity.INWARD)) {
      for (Difficulty band : Difficulty.values()) {
        Dealer dealer = Dealer.of(8, 18).withRules(under(gravity)).withDifficulty(band);
        pinOne(gravity.keyword() + " " + band.keyword(), dealer);
      }
    }
    pin("out of reach", Dealer.of(2, 3).withFaceCount(2).withDifficulty(Difficulty.EXPERT));
  }

  private static Rules under(Gravity gravity) {
    return Rules.classic().withGravity(gravity);
  }

  private void pinOne(String name, Dealer dealer) {
    cases.put(name, () -> digest(dealer.deal(7).board()));
  }

  private void pin(String name, Dealer dealer) {
    pin(name, seed -> dealer.deal(seed).board());
  }

  private void pin(String name, LongFunction<Board> boardOfSeed) {
    cases.put(
        name,
        () ->
            Arrays.stream(SEEDS)
                .mapToObj(boardOfSeed)
                .map(PinnedDealsTest::digest)
                .collect(joining(" ")));
  }

  private static String digest(Board board) {
    // The strings show only top tiles.
    String cells = board.hasPieces() ? board.toString() : Arrays.deepToString(board.toStrings());
    return Hashing.sha256().hashString(cells, UTF_8).toString().substring(0, 12);
  }
}
