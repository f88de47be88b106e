package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Target;
import dev.lianliankan.testkit.Generators;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DealerTextProperties {
  private static final List<String> AWKWARD =
      List.of(
          "a",
          "rose",
          "sweet pea",
          "0",
          ".",
          "#",
          "-",
          "=",
          "a=b",
          "\"",
          "1/2",
          "A*",
          "x,",
          "[1]",
          "do:",
          "//",
          "猫",
          "a\nb",
          " ",
          "sep=;");

  @Provide
  Arbitrary<Dealer> dealers() {
    Arbitrary<Layout> layouts =
        Arbitraries.oneOf(
            Generators.pieceLayouts(4, 5),
            Arbitraries.of(Layout.names()).map(Layout::named),
            Arbitraries.of(Layout.rectangle(3, 128), Layout.rectangle(129, 1)));
    return Combinators.combine(layouts, Generators.rulesWithSliding(), Arbitraries.longs())
        .as((layout, rules, seed) -> dealerOf(layout, rules, new Random(seed)));
  }

  private static Dealer dealerOf(Layout shape, Rules rules, Random random) {
    Gravity gravity = rules.gravity();
    Layout layout =
        List.of(shape, shape.heldAgainst(gravity), shape.heldOpenAgainst(gravity))
            .get(random.nextInt(3));
    Dealer dealer = Dealer.of(layout).withRules(rules);
    dealer =
        switch (random.nextInt(4)) {
          case 0 -> dealer.withTiles(faces(random.nextBoolean() ? 250 : random.nextInt(3), random));
          case 1 -> counted(dealer.withFaces(faces(1 + random.nextInt(3), random)), random);
          case 2 -> counted(dealer.withWords(words(random)), random);
          default -> counted(dealer, random);
        };
    dealer = random.nextBoolean() ? dealer : dealer.withPairs(random.nextInt(4));
    dealer = dealer.withIce(random.nextInt(2)).withCrates(random.nextInt(3));
    dealer = dealer.withStones(random.nextInt(2)).withStacks(random.nextInt(3));
    Difficulty band = List.of(Difficulty.values()).get(random.nextInt(4));
    return switch (random.nextInt(5)) {
      case 0 -> dealer.withDifficulty(band);
      case 1 -> dealer.withTarget(Target.of(band).withEffort(7));
      case 2 -> dealer.withTarget(Target.ofWinRate(random.nextDouble() / 5000).orEasier());
      case 3 -> dealer.withTarget(Target.ofWinRate(1).withLooks(1 + 1e9 * random.nextDouble()));
      default -> dealer;
    };
  }

  private static Dealer counted(Dealer dealer, Random random) {
    return List.of(dealer, dealer.withFaceCount(2), dealer.withTilesPerFace(6))
        .get(random.nextInt(3));
  }

  private static List<Face> faces(int count, Random random) {
    return random.ints(count, 0, AWKWARD.size()).mapToObj(i -> Face.of(AWKWARD.get(i))).toList();
  }

  private static WordList words(Random random) {
    return WordList.of(
        Lists.transform(
            Lists.partition(faces(6, random), 2), two -> WordList.Line.of(two.get(0), two.get(1))));
  }

  @Property(seed = "15", tries = 300)
  void everyDealerComesBackFromASave(@ForAll("dealers") Dealer dealer, @ForAll long seed) {
    Level level = Level.of(dealer).withGoal(faces(1, new Random(seed)).get(0), 2);
    Campaign campaign = Campaign.of(List.of(Level.of(GameFixture.EASY), level));
    String text = Game.of(campaign, 0).save().toText();

    assertThat(SavedGame.parse(text).restore().campaign()).as(text).isEqualTo(campaign);
  }
}
