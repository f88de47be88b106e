package dev.lianliankan.game.internal.level;

import dev.lianliankan.game.Campaign;

/** The levels of {@link Campaign#builtInWithPieces}. Servers check saves against them. */
public final class PiecesCampaign {
  public static final Campaign CAMPAIGN =
      Campaign.parse(
          """
          campaign: Ice and stone
          hints: 3
          shuffles: 3

          level: Frost
          size: 4 x 6
          faces: 6
          ice: 4
          """);

  private PiecesCampaign() {}
}
