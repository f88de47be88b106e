package dev.lianliankan.web;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Layout;
import dev.lianliankan.deal.Dealer;

/** The presets of {@code llk deal}. */
enum Preset {
  /** 140 pairs of the faces A to J, in the four quarters of 20 x 20. */
  TRADITIONAL;

  Layout layout() {
    int[][] mask = new int[20][20];
    for (int row = 0; row < 20; row++) {
      for (int col = 0; col < 20; col++) {
        mask[row][col] = row == 9 || row == 10 || col == 9 || col == 10 ? 0 : 1;
      }
    }
    return Layout.fromMask(mask);
  }

  Dealer withTiles(Dealer dealer) {
    return dealer
        .withFaces(
            Lists.transform(Lists.charactersOf("ABCDEFGHIJ"), letter -> Face.of(letter.toString())))
        .withPairs(140);
  }
}
