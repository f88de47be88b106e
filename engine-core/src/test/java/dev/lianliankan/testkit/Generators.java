package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/**
 * jqwik arbitraries of rules, boards and layouts. Boards come under any {@link #rules}, from nearly
 * empty to full, with one face or many, and about half have walls. Seven in eight hold matching
 * pairs only. A counterexample shrinks by losing rows, columns, tiles, walls, pieces and unusual
 * rules, and prints as a drawing. Thread-safe.
 *
 * <p>Only those named for pieces or sliding give any. In them ice, stacks, crates, stones and gaps
 * are each on about a third to a half of the boards, alone and mixed, and a third of the boards
 * allow slides.
 *
 * <p>The nested classes name the same arbitraries in an annotation: {@code @ForAll(supplier =
 * Generators.SmallBoards.class) Board board}.
 */
public final class Generators {
  private Generators() {}

  /** Returns rules with any turn limit, border and gravity, and groups and pairs of A to F. */
  public static Arbitrary<Rules> rules() {
    return Shrinking.arbitrary(
        random -> new Dice(random).rules(), Simpler::rules, Simpler::distance);
  }

  /** Returns boards of up to 9 x 12 and, one time in six, {@link #wideBoards}. */
  public static Arbitrary<Board> boards() {
    return Shrinking.arbitrary(
        random ->
            random.nextInt(6) == 0 ? new Dice(random).wideBoard() : new Dice(random).board(9, 12),
        Simpler::boards,
        Simpler::distance);
  }

  /** Returns boards of up to this size. */
  public static Arbitrary<Board> boards(int maxRows, int maxCols) {
    return rolled(dice -> dice.board(maxRows, maxCols));
  }

  /** Returns boards of up to 4 x 5 with up to 14 tiles, which {@link Reference} can search. */
  public static Arbitrary<Board> smallBoards() {
    return rolled(Dice::smallBoard);
  }

  /** Returns boards with one side from 62 to 131 and the other up to 5. */
  public static Arbitrary<Board> wideBoards() {
    return rolled(Dice::wideBoard);
  }

  /** Returns the layouts of {@link #boards()}. Most have an even number of places. */
  public static Arbitrary<Layout> layouts() {
    return boards().map(Layout::of);
  }

  /** Returns layouts of up to this size. Most have an even number of places. */
  public static Arbitrary<Layout> layouts(int maxRows, int maxCols) {
    return boards(maxRows, maxCols).map(Layout::of);
  }

  /** Returns rules like {@link #rules}, a third of which allow slides. */
  public static Arbitrary<Rules> rulesWithSliding() {
    return Shrinking.arbitrary(
        random -> new Dice(random).rulesWithSliding(), Simpler::rules, Simpler::distance);
  }

  /**
   * Returns boards with pieces or sliding of up to 7 x 9 and, one time in ten, past 62 cells long.
   */
  public static Arbitrary<Board> pieceBoards() {
    return Shrinking.arbitrary(
        random ->
            random.nextInt(10) == 0
                ? new Dice(random).widePieceBoard()
                : new Dice(random).pieceBoard(7, 9),
        Simpler::boards,
        Simpler::distance);
  }

  /** Returns boards with pieces or sliding, of up to this size. */
  public static Arbitrary<Board> pieceBoards(int maxRows, int maxCols) {
    return rolled(dice -> dice.pieceBoard(maxRows, maxCols));
  }

  /** Returns boards with pieces or sliding that {@link Reference} can search: 4 x 5, 12 tiles. */
  public static Arbitrary<Board> smallPieceBoards() {
    return rolled(Dice::smallPieceBoard);
  }

  /** Returns layouts with pieces, of up to this size. Most have an even number of places. */
  public static Arbitrary<Layout> pieceLayouts(int maxRows, int maxCols) {
    return pieceBoards(maxRows, maxCols).map(Layout::of);
  }

  private static Arbitrary<Board> rolled(Function<Dice, Board> roll) {
    return Shrinking.arbitrary(
        random -> roll.apply(new Dice(random)), Simpler::boards, Simpler::distance);
  }

  /** Supplies {@link Generators#rules()}. */
  public static final class AnyRules implements ArbitrarySupplier<Rules> {
    @Override
    public Arbitrary<Rules> get() {
      return rules();
    }
  }

  /** Supplies {@link Generators#boards()}. */
  public static final class Boards implements ArbitrarySupplier<Board> {
    @Override
    public Arbitrary<Board> get() {
      return boards();
    }
  }

  /** Supplies {@link Generators#smallBoards()}. */
  public static final class SmallBoards implements ArbitrarySupplier<Board> {
    @Override
    public Arbitrary<Board> get() {
      return smallBoards();
    }
  }

  /** Supplies {@link Generators#wideBoards()}. */
  public static final class WideBoards implements ArbitrarySupplier<Board> {
    @Override
    public Arbitrary<Board> get() {
      return wideBoards();
    }
  }

  /** Supplies {@link Generators#layouts()}. */
  public static final class Layouts implements ArbitrarySupplier<Layout> {
    @Override
    public Arbitrary<Layout> get() {
      return layouts();
    }
  }

  /** Supplies {@link Generators#rulesWithSliding()}. */
  public static final class RulesWithSliding implements ArbitrarySupplier<Rules> {
    @Override
    public Arbitrary<Rules> get() {
      return rulesWithSliding();
    }
  }

  /** Supplies {@link Generators#pieceBoards()}. */
  public static final class PieceBoards implements ArbitrarySupplier<Board> {
    @Override
    public Arbitrary<Board> get() {
      return pieceBoards();
    }
  }

  /** Supplies {@link Generators#smallPieceBoards()}. */
  public static final class SmallPieceBoards implements ArbitrarySupplier<Board> {
    @Override
    public Arbitrary<Board> get() {
      return smallPieceBoards();
    }
  }
}
