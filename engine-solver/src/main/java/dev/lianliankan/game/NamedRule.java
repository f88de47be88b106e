package dev.lianliankan.game;

import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Face;
import org.jspecify.annotations.Nullable;

/** A house rule with the line that names it. Two are equal if their lines are, as after a save. */
@Immutable
final class NamedRule {
  final String line;

  @SuppressWarnings("Immutable") // A rule is a set of pure functions.
  final HouseRule rule;

  /** The faces among the rule's arguments. */
  final ImmutableSet<Face> faces;

  NamedRule(String line, HouseRule rule, ImmutableSet<Face> faces) {
    this.line = line;
    this.faces = faces;
    this.rule = rule;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NamedRule that && line.equals(that.line);
  }

  @Override
  public int hashCode() {
    return line.hashCode();
  }

  @Override
  public String toString() {
    return line;
  }
}
