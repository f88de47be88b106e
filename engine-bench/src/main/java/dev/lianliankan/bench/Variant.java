package dev.lianliankan.bench;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import java.util.List;

/** What differs from the classic game: a rule, the boards, or what is asked of the engine. */
public enum Variant {
  CLASSIC("classic", Rules.classic()),
  THREE_TURNS("3-turns", Rules.classic().withTurns(3)),
  ANY_TURNS("any-turns", Rules.classic().withTurns(Rules.ANY_TURNS)),
  GRAVITY_DOWN("gravity-down", Rules.classic().withGravity(Gravity.DOWN)),
  GRAVITY_LEFT("gravity-left", Rules.classic().withGravity(Gravity.LEFT)),
  SLIDING("sliding", Rules.classic().withSliding(true)),
  /** A tenth of the cells have ice, a second tile, a crate or a stone. */
  PIECES("pieces", Rules.classic()),
  /** The solver is asked for proofs. */
  PROOFS("proofs", Rules.classic()),
  FOUR_TO_A_FACE("4-to-a-face", Rules.classic()),
  EIGHT_TO_A_FACE("8-to-a-face", Rules.classic()),
  HUNDRED_FACES("100-faces", Rules.classic()),
  /** Seven cells in ten have a tile, at random. */
  SCATTERED("scattered", Rules.classic()),
  FEW_FACES_DOWN("20-faces-down", Rules.classic().withGravity(Gravity.DOWN)),
  LOOKS("8-looks", Rules.classic()),
  WIN_RATE("half-won", Rules.classic()),
  EASY_UNDER_LEFT("easy-left", Rules.classic().withGravity(Gravity.LEFT)),
  /** A target of looks that no board of the size has. */
  OUT_OF_REACH("out-of-reach", Rules.classic()),
  NO_NEIGHBOURS("no-neighbours", Rules.classic(), "no-neighbours"),
  LOCK("lock", Rules.classic(), "lock 1 = 2 3 4 5 6"),
  TURNING("turning", Rules.classic(), "turning down left up right"),
  ZONES("zones", Rules.classic(), "zone right 1 1 9 8", "zone left 1 9 9 16"),
  FUSE("fuse", Rules.classic(), "fuse 15 3");

  private final String label;
  private final Rules rules;
  private final ImmutableList<String> houseRules;

  Variant(String label, Rules rules, String... houseRules) {
    this.houseRules = ImmutableList.copyOf(houseRules);
    this.label = label;
    this.rules = rules;
  }

  public String label() {
    return label;
  }

  /** Returns the lines that name its house rules. */
  public List<String> houseRules() {
    return houseRules;
  }

  public Rules rules() {
    return rules;
  }

  /**
   * Returns whether it differs from the classic game only in its rules, so that any contender can
   * be measured on it.
   */
  public boolean isRulesAlone() {
    return compareTo(PIECES) < 0;
  }
}
