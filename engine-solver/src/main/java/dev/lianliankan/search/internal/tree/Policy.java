package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.SplitMix;
import java.util.Arrays;

/** A way to play at random: each pair of tiles has a weight, and is taken in proportion to it. */
final class Policy {
  // They keep every sum and quotient of weights finite.
  private static final float LIGHTEST = 0x1p-50f;
  private static final float HEAVIEST = 0x1p50f;

  private static final int DRAWS = 1 << 24;

  private final float[] weights;

  /** Zero between calls of {@link #favour}. */
  private final float[] gradient;

  Policy(int pairCount) {
    weights = new float[pairCount];
    gradient = new float[pairCount];
    Arrays.fill(weights, 1);
  }

  void load(Policy source) {
    System.arraycopy(source.weights, 0, weights, 0, weights.length);
  }

  /** The index of one of these pairs. */
  int draw(IntList pairs, SplitMix random) {
    float total = 0;
    for (int i = 0; i < pairs.size(); i++) {
      total += weights[pairs.get(i)];
    }
    float left = total * random.below(DRAWS) / DRAWS;
    for (int i = pairs.size() - 1; i > 0; i--) {
      left -= weights[pairs.get(i)];
      if (left < 0) {
        return i;
      }
    }
    return 0;
  }

  /** Makes this game more likely, by one step along the gradient of its log-likelihood. */
  void favour(Choices game) {
    for (int step = 0; step < game.steps(); step++) {
      int start = game.start(step);
      int end = game.start(step + 1);
      float total = 0;
      for (int i = start; i < end; i++) {
        total += weights[game.offer(i)];
      }
      float share = 1 / total;
      for (int i = start; i < end; i++) {
        gradient[game.offer(i)] -= weights[game.offer(i)] * share;
      }
      gradient[game.taken(step)]++;
    }
    for (int i = 0, end = game.start(game.steps()); i < end; i++) {
      int pair = game.offer(i);
      if (gradient[pair] != 0) {
        float weight = weights[pair] * roughExp(gradient[pair]);
        weights[pair] = weight < LIGHTEST ? LIGHTEST : weight > HEAVIEST ? HEAVIEST : weight;
        gradient[pair] = 0;
      }
    }
  }

  /** Unlike {@code Math.exp}, it gives the same bits on every JVM. */
  private static float roughExp(float power) {
    float root = power > 1 ? 16f / 15 : 16 / (16 - power);
    float square = root * root;
    float fourth = square * square;
    float eighth = fourth * fourth;
    return eighth * eighth;
  }
}
