package dev.lianliankan.deal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.Codes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A trial game, played until it was won or could go no further.
 *
 * @param plan the shape and the moves so far
 * @param placesTaken the places of the tiles that the moves took, in order
 * @param iceLeft for each of the places left, the layers that still lie directly on its tile
 */
@SuppressWarnings("ArrayRecordComponent") // Trial games are never compared.
record TrialGame(Plan plan, boolean isWon, int[] placesTaken, int[] placesLeft, int[] iceLeft) {
  /** Plays trial games within a budget. */
  interface Player {
    /**
     * Plays one game on a board's shape.
     *
     * @param opening the starting cells of tiles to take first, two by two. A player may ignore it.
     */
    TrialGame playTrial(Board pieces, int[] opening);

    /** The share of its games that has been played. */
    double shareSpent();
  }

  static TrialGame of(Shape shape, BlankGame game) {
    int[] left = IntStream.range(0, shape.placeCount()).filter(game::isLeft).toArray();
    int[] ice =
        Arrays.stream(left)
            .map(game::cellOnTop)
            .map(cell -> cell == BlankGame.NONE ? 0 : Codes.ice(game.links().code(cell)))
            .toArray();
    return new TrialGame(
        new Plan(shape, game.moves()), game.isCleared(), game.placesTaken(), left, ice);
  }

  Shape shape() {
    return plan.shape();
  }

  int tilesLeft() {
    return placesLeft.length;
  }

  /** Where the tiles started, in the order in which they left. */
  int[] cellsTaken() {
    return Arrays.stream(placesTaken).map(shape()::cellOf).toArray();
  }
}
