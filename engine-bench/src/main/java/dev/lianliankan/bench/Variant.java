package dev.lianliankan.bench;

import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;

/** The rule sets that are measured. */
public enum Variant {
  CLASSIC("classic", Rules.classic()),
  THREE_TURNS("3-turns", Rules.classic().withTurns(3)),
  ANY_TURNS("any-turns", Rules.classic().withTurns(Rules.ANY_TURNS)),
  GRAVITY_DOWN("gravity-down", Rules.classic().withGravity(Gravity.DOWN)),
  GRAVITY_LEFT("gravity-left", Rules.classic().withGravity(Gravity.LEFT));

  private final String label;
  private final Rules rules;

  Variant(String label, Rules rules) {
    this.label = label;
    this.rules = rules;
  }

  public String label() {
    return label;
  }

  public Rules rules() {
    return rules;
  }
}
