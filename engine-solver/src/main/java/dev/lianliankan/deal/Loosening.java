package dev.lianliankan.deal;

import static dev.lianliankan.deal.BlankGame.NONE;

import com.google.common.primitives.Ints;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Traits;
import dev.lianliankan.deal.LooseShape.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Frees a position that no exchange of tiles rescues. It plays a trial game, changes the shape
 * where tiles were stranded, and plays again. At first it only moves tiles to empty cells. If that
 * fails it also thaws tiles, and at last it breaks crates. Then it undoes each needless step.
 */
final class Loosening {
  // The shares of the player's games at which each stage gives up.
  private static final double END_OF_MOVING = 0.55;
  private static final double END_OF_THAWING = 0.75;
  private static final double END_OF_BREAKING = 0.9;

  /** One time in so many, the search tries something less promising, to get out of a rut. */
  private static final int RARELY = 6;

  private static final int MOST_TILES_TO_COMPARE_GAMES = 40;

  private final Board board;
  private final TrialGame.Player player;
  private final SplitMix random;

  /**
   * With many tiles that fall, no two games strand the same ones, so a game cannot tell a good
   * change from a bad one. Then every change is kept: each takes tiles out from among the stones.
   */
  private final boolean keepsEveryChange;

  // Where the search stands.
  private LooseShape shape;
  private TrialGame trial;

  private Loosening(Board board, TrialGame.Player player, SplitMix random) {
    this.board = board;
    this.player = player;
    this.random = random;
    keepsEveryChange =
        !Traits.nothingMoves(board.rules()) && board.tileCount() > MOST_TILES_TO_COMPARE_GAMES;
    shape = new LooseShape(board);
    trial = player.playTrial(board, new int[0]);
  }

  /** A plan on a shape as near the board's as was found, or null. */
  static @Nullable Plan plan(Board board, TrialGame.Player player, SplitMix random) {
    Loosening loosening = new Loosening(board, player, random);
    return loosening.loosen() ? loosening.withoutNeedlessSteps() : null;
  }

  private boolean loosen() {
    TrialGame first = trial;
    if (search(/* thaws= */ false, END_OF_MOVING)) {
      return true;
    }
    if (!keepsEveryChange) {
      shape = new LooseShape(board);
      trial = first;
    }
    if (search(/* thaws= */ true, END_OF_THAWING)) {
      return true;
    }
    if (shape.breakCrates()) {
      trial = player.playTrial(shape.toBoard(), new int[0]);
    }
    return search(/* thaws= */ true, END_OF_BREAKING);
  }

  /** Returns whether a game was won before so much of the budget was spent. */
  private boolean search(boolean thaws, double end) {
    for (int round = 0; !trial.isWon() && player.shareSpent() < end; round++) {
      LooseShape next = new LooseShape(shape);
      boolean thawed = thaws && thawStranded(next);
      int[] opening =
          thawed ? trial.cellsTaken() : moveStranded(next, round == 0 || keepsEveryChange);
      TrialGame played = player.playTrial(next.toBoard(), opening);
      if (thawed
          || keepsEveryChange
          || played.tilesLeft() <= trial.tilesLeft() + (rarely() ? 2 : 0)) {
        shape = next;
        trial = played;
      }
    }
    return trial.isWon();
  }

  /** Ice changes no path and no fall, so the moves so far stay legal. Returns whether any went. */
  private boolean thawStranded(LooseShape next) {
    boolean any = false;
    for (int i = 0; i < trial.tilesLeft(); i++) {
      for (int layers = trial.iceLeft()[i]; layers > 0; layers--) {
        next.apply(Step.thaw(trial.shape().cellOf(trial.placesLeft()[i])));
        any = true;
      }
    }
    return any;
  }

  /** Brings stranded tiles together, two by two. Returns the opening for the next game. */
  private int[] moveStranded(LooseShape next, boolean movesAll) {
    int[] stranded = random.shuffled(trial.placesLeft());
    int pairs =
        Math.min(stranded.length / 2, movesAll || random.below(2) == 0 ? stranded.length : 1);
    IntList empty = new IntList();
    next.cells().filter(next::isEmpty).forEach(empty::add);
    int[] opening = new int[2 * pairs];
    for (int i = 0; i < opening.length; i += 2) {
      int host = trial.shape().cellOf(stranded[i]);
      int guest = trial.shape().cellOf(stranded[i + 1]);
      if (!next.canGiveTile(guest) || (emptyBeside(host, next) == NONE && next.canGiveTile(host))) {
        host = guest;
        guest = trial.shape().cellOf(stranded[i]);
      }
      if (!next.canGiveTile(guest) || (!movesAll && rarely())) {
        guest = trial.shape().cellOf(random.below(trial.shape().placeCount()));
      }
      if (keepsEveryChange || emptyBeside(host, next) == NONE || (!movesAll && rarely())) {
        host = move(host, anyOf(empty, next), next);
      }
      int beside = emptyBeside(host, next);
      boolean anywhere = beside == NONE || (!movesAll && rarely());
      opening[i] = host;
      opening[i + 1] = move(guest, anywhere ? anyOf(empty, next) : beside, next);
    }
    // Where nothing falls, the earlier moves are still legal once the moved tiles have left.
    boolean replays = Traits.nothingMoves(board.rules()) && (movesAll || !rarely());
    return replays ? Ints.concat(opening, trial.cellsTaken()) : opening;
  }

  /** Returns the cell that the tile is then on. */
  private static int move(int from, int to, LooseShape next) {
    if (to == NONE || !next.canGiveTile(from)) {
      return from;
    }
    next.apply(new Step(from, to));
    return to;
  }

  /** An empty cell in line with a cell, along the fall if there is one; or NONE. */
  private int emptyBeside(int cell, LooseShape next) {
    boolean vertical =
        (Traits.nothingMoves(board.rules()) || rarely())
            ? random.below(2) == 0
            : PocketPicker.fallsVertically(board.rules());
    int first = (vertical ? 0 : 2) + random.below(2);
    for (int turn = 0; turn < Sides.COUNT; turn++) {
      int found = next.emptyInLine(cell, first ^ turn);
      if (found != NONE) {
        return found;
      }
    }
    return NONE;
  }

  /** A random one of these cells that is still empty, or NONE. */
  private int anyOf(IntList cells, LooseShape next) {
    while (cells.size() > 0) {
      int index = random.below(cells.size());
      if (next.isEmpty(cells.get(index))) {
        return cells.get(index);
      }
      cells.swapOut(index);
    }
    return NONE;
  }

  private boolean rarely() {
    return random.below(RARELY) == 0;
  }

  /** Drops runs of steps, ever shorter, while a game can still be won. */
  private Plan withoutNeedlessSteps() {
    List<Step> steps = shape.steps();
    for (int run = Integer.highestOneBit(steps.size()); run > 0; run /= 2) {
      for (int from = 0; from < steps.size() && player.shareSpent() < 1; ) {
        List<Step> fewer = new ArrayList<>(steps);
        fewer.subList(from, Math.min(from + run, steps.size())).clear();
        if (!fewer.isEmpty() && suffice(fewer)) {
          steps = fewer;
        } else {
          from += run;
        }
      }
    }
    return trial.plan();
  }

  /** If they do, their game becomes the trial. */
  private boolean suffice(List<Step> steps) {
    LooseShape fewer = new LooseShape(board);
    steps.forEach(fewer::apply);
    TrialGame played =
        fewer.isSound() ? player.playTrial(fewer.toBoard(), trial.cellsTaken()) : null;
    if (played == null || !played.isWon()) {
      return false;
    }
    trial = played;
    return true;
  }
}
