package dev.lianliankan.search.internal.pairing;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.core.internal.IntList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Turns a false clause into one that forces a literal at an earlier level, as a SAT solver does.
 */
final class ConflictAnalysis {
  /** Each conflict weighs this much more than the one before, so that old ones fade. */
  private static final double GROWTH = 1.05;

  private static final double RESCALE_ABOVE = 1e100;

  private final PairVariables variables;
  private final Trail trail;
  private final Clauses clauses;
  private final double[] activity;
  private final @Nullable ProofLog log;
  private final BitSet met = new BitSet();
  private double bump = 1;

  /** Adds to the activity, by family, of the variables in each conflict. */
  ConflictAnalysis(
      PairVariables variables,
      Trail trail,
      Clauses clauses,
      double[] activity,
      @Nullable ProofLog log) {
    this.log = log;
    this.variables = variables;
    this.trail = trail;
    this.clauses = clauses;
    this.activity = activity;
  }

  /** Adds activity to a family that had to be decided. */
  void noteDecision(int family) {
    activity[family] += bump;
  }

  /** Returns false if the conflict rests on no assumption, so that there is no solution. */
  boolean learn(int[] conflict) {
    int level = 0;
    for (int literal : conflict) {
      level = Math.max(level, trail.levelOf(literal));
    }
    if (level == 0) {
      logUse(conflict);
      return false;
    }
    clauses.backTo(level);
    int[] learned = resolve(conflict, level);
    if (log != null) {
      log.learned(learned);
    }
    int target = 0;
    for (int i = 1; i < learned.length; i++) {
      target = Math.max(target, trail.levelOf(learned[i]));
    }
    clauses.backTo(target);
    trail.add(learned[0], learned);
    clauses.add(learned);
    fade();
    return true;
  }

  /** Replaces literals of this level by their reasons until one is left, which comes first. */
  private int[] resolve(int[] conflict, int level) {
    IntList learned = new IntList();
    learned.add(0);
    met.clear();
    int unresolved = 0;
    int index = trail.size();
    for (int[] clause = conflict; ; clause = requireNonNull(trail.reasonOf(trail.literal(index)))) {
      logUse(clause);
      for (int literal : clause) {
        if (!met.get(literal >> 1) && trail.levelOf(literal) > 0) {
          met.set(literal >> 1);
          activity[variables.family(literal >> 1)] += bump;
          if (trail.levelOf(literal) == level) {
            unresolved++;
          } else {
            learned.add(literal);
          }
        }
      }
      do {
        index--;
      } while (!met.get(trail.literal(index) >> 1));
      if (--unresolved == 0) {
        learned.set(0, trail.literal(index) ^ 1);
        return learned.toArray();
      }
    }
  }

  private void logUse(int[] clause) {
    if (log != null) {
      log.used(clause);
    }
  }

  private void fade() {
    bump *= GROWTH;
    if (bump > RESCALE_ABOVE) {
      for (int family = 0; family < activity.length; family++) {
        activity[family] /= bump;
      }
      bump = 1;
    }
  }
}
