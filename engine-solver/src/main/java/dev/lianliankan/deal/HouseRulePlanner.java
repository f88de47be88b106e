package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays games under house rules until one wins. It knows no rule, and learns from each loss: which
 * faces must leave sooner, and which tiles were stranded.
 */
final class HouseRulePlanner implements Plan.Source, TrialGame.Player {
  /**
   * Games are tried until their cells times their tiles come to so much, within the limits below.
   */
  private static final long WORK_IN_ALL = 8_000_000;

  private static final int FEWEST_GAMES = 16;
  private static final int MOST_GAMES = 400;

  /** The share of the games that one plan may take. The rest are left for loosening. */
  private static final double SHARE_FOR_A_PLAN = 0.3;

  /** After this many stuck games, the planner forgets which places they stranded. */
  private static final int GAMES_PER_FRESH_START = 8;

  /** With tiles added, a game is given up after so many moves for each tile that it began with. */
  private static final int MOST_MOVES_PER_TILE = 4;

  /** Each loss adds this much to the share of moves that try to take an urgent face. */
  private static final double URGENCY_PER_LOSS = 0.25;

  /**
   * A stand-in for faces that are taken off a board to see what the rules then say. It is a number,
   * since a rule may ask any face for its id.
   */
  private static final Face NO_FACE = Face.of(0);

  private final Supplier<Board> shapes;
  private final TileSet tiles;
  private final Function<Board, Situation> start;
  private final boolean needsWin;
  private final SplitMix random;
  private final WorkBudget budget;
  private final int mostGames;

  private final Set<Face> urgentFaces = new HashSet<>();
  private final BitSet urgentPlaces = new BitSet();
  private double urgency;
  private int games;
  private int stuckGames;

  /**
   * @param shapes gives the shape of each game
   * @param needsWin if false, one legal move counts as a win, and plans have no moves
   */
  HouseRulePlanner(
      Board layout,
      Supplier<Board> shapes,
      TileSet tiles,
      Function<Board, Situation> start,
      boolean needsWin,
      SplitMix random,
      WorkBudget budget) {
    this.shapes = shapes;
    this.tiles = tiles;
    this.start = start;
    this.needsWin = needsWin;
    this.random = random;
    this.budget = budget;
    long costOfGame = (long) layout.rows() * layout.cols() * Math.max(1, tiles.codes().length);
    mostGames = Ints.constrainToRange((int) (WORK_IN_ALL / costOfGame), FEWEST_GAMES, MOST_GAMES);
  }

  @Override
  public @Nullable Plan plan(double ease) {
    for (int game = 0; game < SHARE_FOR_A_PLAN * mostGames && !budget.isSpent(); game++) {
      TrialGame trial = play(shapes.get(), Math.max(0, ease));
      if (trial.isWon()) {
        return trial.plan();
      }
    }
    return null;
  }

  /** Whether most games ended for want of a move, which another shape might mend. */
  boolean mostlySticks() {
    return 2 * stuckGames > games;
  }

  @Override
  public double shareSpent() {
    return (double) games / mostGames;
  }

  /** It ignores the opening, since a rule may make any earlier move illegal. */
  @Override
  public TrialGame playTrial(Board pieces, int[] opening) {
    return play(pieces, 0);
  }

  private TrialGame play(Board pieces, double nearness) {
    games++;
    budget.countBoard();
    Shape shape = new Shape(pieces);
    HouseRuleGame game =
        new HouseRuleGame(shape, random.shuffled(tiles.codes()), tiles.palette(), start, budget);
    Set<Face> goal = game.now().toCollect().keySet();
    if (game.now().refills() && urgency == 0) {
      // Left to chance, such a game would go on and on.
      hurry(goal);
    }
    HouseRulePicker picker = new HouseRulePicker(game, urgentFaces, urgency, urgentPlaces, random);
    int mostMoves = needsWin ? MOST_MOVES_PER_TILE * shape.placeCount() : 1;
    boolean stuck = false;
    while (!stuck
        && game.movesPlayed() < mostMoves
        && !game.now().isWon()
        && !game.now().lostBecause().isPresent()) {
      stuck = !picker.takeAny(nearness);
    }
    Plan plan = game.plan();
    if (needsWin ? game.now().isWon() : game.movesPlayed() > 0) {
      Plan checked = checked(plan);
      return game.toTrial(checked == null ? plan : checked, checked != null);
    }
    TrialGame lost = game.toTrial(plan, false);
    if (stuck) {
      noteStranded(lost);
    }
    if (!stuck || !goal.isEmpty()) {
      hurry(goal);
      hurry(facesToBlame(game.now(), ImmutableSet.of(), now -> !now.lostBecause().isPresent()));
      noteKeys(picker.refusedUrgent());
    }
    return lost;
  }

  /**
   * A rule may have acted on faces that were exchanged later. So the game is played again on the
   * final faces, with a random move wherever the planned one is not legal. Null if that loses.
   */
  private @Nullable Plan checked(Plan plan) {
    Situation now =
        start.apply(plan.shape().withFaces(requireNonNull(plan.codes()), tiles.palette()));
    if (!needsWin) {
      return now.moves().isEmpty() ? null : new Plan(plan.shape(), new long[0], plan.codes());
    }
    LongList played = new LongList();
    for (int step = 0; !now.isWon(); step++) {
      Move move = step < plan.moves().length ? MoveList.unpack(plan.moves()[step]) : null;
      if (move == null || !now.isLegal(move)) {
        if (now.moves().isEmpty() || step >= MOST_MOVES_PER_TILE * plan.shape().placeCount()) {
          return null;
        }
        move = now.moves().get(random.below(now.moves().size()));
      }
      budget.countHouseRuleMove();
      played.add(MoveList.pack(move));
      now = now.after(move);
    }
    return new Plan(plan.shape(), played.toArray(), plan.codes());
  }

  private void noteStranded(TrialGame stuck) {
    if (++stuckGames % GAMES_PER_FRESH_START == 0) {
      urgentPlaces.clear();
    } else {
      Arrays.stream(stuck.placesLeft()).forEach(urgentPlaces::set);
    }
  }

  /** Makes later games take these faces sooner. */
  private void hurry(Set<Face> faces) {
    urgentFaces.addAll(faces);
    urgency = Math.min(1, urgency + (faces.isEmpty() ? 0 : URGENCY_PER_LOSS));
  }

  /**
   * The faces that kept an urgent one from leaving, as a key does a locked tile, are urgent too.
   */
  private void noteKeys(HouseRulePicker.@Nullable Refused refused) {
    if (refused != null) {
      Board board = refused.now().board();
      Move move = refused.move();
      Set<Face> own =
          ImmutableSet.of(board.faceAt(move.first()).get(), board.faceAt(move.second()).get());
      urgentFaces.addAll(facesToBlame(refused.now(), own, now -> now.isLegal(move)));
    }
  }

  /**
   * The faces that make a situation fail a test: it would pass if they were not on the board. It
   * replaces all but the spared faces, then puts each back and keeps it if the test still passes.
   * There are none if the test passes already, or fails even without them.
   */
  private Set<Face> facesToBlame(Situation now, Set<Face> spared, Predicate<Situation> isFine) {
    Map<Face, List<Position>> cellsOfFace = new LinkedHashMap<>();
    for (Position cell : now.board().tiles()) {
      for (Face face : now.board().cellAt(cell).faces()) {
        if (!spared.contains(face)) {
          cellsOfFace.computeIfAbsent(face, unseen -> new ArrayList<>()).add(cell);
        }
      }
    }
    Set<Face> absent = new HashSet<>(cellsOfFace.keySet());
    Board board = without(absent, now.board(), now.board().tiles(), now.board());
    if (isFine.test(now) || !isFine.test(now.withBoard(board))) {
      return ImmutableSet.of();
    }
    for (Map.Entry<Face, List<Position>> entry : cellsOfFace.entrySet()) {
      budget.noteTrialBoard();
      absent.remove(entry.getKey());
      Board with = without(absent, now.board(), entry.getValue(), board);
      if (isFine.test(now.withBoard(with))) {
        board = with;
      } else {
        absent.add(entry.getKey());
      }
    }
    return absent;
  }

  /** A board with some cells copied from the original, the absent faces replaced. */
  private static Board without(
      Set<Face> absent, Board original, List<Position> cells, Board board) {
    BoardBuilder changed = board.toBuilder();
    for (Position position : cells) {
      Cell cell = original.cellAt(position);
      List<Face> faces =
          Lists.transform(cell.faces(), face -> absent.contains(face) ? NO_FACE : face);
      changed.cell(position.row(), position.col(), Cell.stack(faces).withIce(cell.ice()));
    }
    return changed.build();
  }
}
