package dev.lianliankan.bench;

import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Target;
import dev.lianliankan.game.Level;
import java.time.Duration;

/** A kind of board to measure on. */
public record Workload(Size size, Stage stage, Variant variant) {
  /** Returns the dealer of its full boards. */
  public Dealer dealer() {
    Dealer usual = Engine.dealerOf(size, variant.rules());
    return switch (variant) {
      case PIECES -> withPieces(usual);
      case FOUR_TO_A_FACE -> usual.withFaceCount(size.cells() / 4);
      case EIGHT_TO_A_FACE -> usual.withFaceCount(size.cells() / 8);
      case HUNDRED_FACES -> usual.withFaceCount(100);
      case SCATTERED -> usual.withPairs(size.cells() * 7 / 20);
      case EASY_UNDER_LEFT -> usual.withDifficulty(Difficulty.EASY);
      case FEW_FACES_DOWN -> usual.withFaceCount(20);
      case LOOKS -> usual.withTarget(Target.ofLooks(8));
      case WIN_RATE -> usual.withTarget(Target.ofWinRate(0.5));
      case OUT_OF_REACH -> usual.withTarget(Target.ofLooks(size.cells() / 3.0));
      case CLASSIC,
          THREE_TURNS,
          ANY_TURNS,
          GRAVITY_DOWN,
          GRAVITY_LEFT,
          SLIDING,
          PROOFS,
          NO_NEIGHBOURS,
          LOCK,
          TURNING,
          ZONES,
          FUSE ->
          usual;
    };
  }

  /** Returns the level of that dealer, under the house rules. */
  public Level level() {
    Level level = Level.of(dealer());
    for (String rule : variant.houseRules()) {
      level = level.withRule(rule);
    }
    return level;
  }

  /** The stacks add as many tiles as the crates and stones take away. */
  private Dealer withPieces(Dealer dealer) {
    int special = size.cells() / 10;
    int each = Math.max(1, special / 7);
    return dealer
        .withCrates(each)
        .withStones(each)
        .withStacks(2 * each)
        .withIce(special - 4 * each);
  }

  /** Returns whether tiles move, so that the solver searches positions and often gives up. */
  public boolean tilesMove() {
    return variant.rules().gravity() != Gravity.NONE || variant.rules().sliding();
  }

  /** Returns how long one solve or hint may take before it has to answer "unknown". */
  public Duration searchLimit() {
    if (!size.isAtMost(Size.ROOMY)) {
      return Duration.ofSeconds(size.isAtMost(Size.SQUARE_200) ? 4 : 10);
    }
    return Duration.ofMillis(tilesMove() ? 20 : 100);
  }

  public String label() {
    return size.label() + " " + stage.label() + " " + variant.label();
  }
}
