package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.text.BoardText;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.canonical.BoardWriter;
import java.io.IOException;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the headers of a dealt level into its dealer. */
final class Recipe {
  static final ImmutableSet<String> NAMES =
      ImmutableSet.of(
          "size", "layout", "hold", "faces", "tiles-per-face", "face-list", "pairs", "difficulty");

  /** Bounds what a few characters can cost. A larger level can be drawn. */
  private static final int LONGEST_SIDE = 128;

  private static final int MOST_RATED_CELLS = 2500;
  private static final Pattern SIZE = Pattern.compile("(\\d+) ?(?:[x×*, ]|by) ?(\\d+)");

  private final Settings settings;

  private Recipe(Settings settings) {
    this.settings = settings;
  }

  static boolean isDrawn(Settings settings) {
    return settings.get("layout", "", Values::plain).equals("drawn");
  }

  /**
   * The source for these headers and this board, which has the rules and any drawing. Faults in
   * single headers are noted; one in the whole is a format exception with no line.
   */
  static Source read(Settings settings, Board board, Problems problems) {
    int earlierProblems = problems.count();
    Dealer dealer = new Recipe(settings).dealer(board);
    try {
      if (problems.count() == earlierProblems) {
        // The quickest way to learn whether the tiles fit the places.
        var unused = dealer.dealPlain(0);
      }
    } catch (DealException e) {
      throw Problems.refusal(
          requireNonNull(e.getMessage()), "Change the level's size, layout, faces or pairs.");
    }
    String rest =
        isDrawn(settings)
            ? BoardText.format(Layout.of(board).toBoard().withRules(board.rules()))
            : rulesText(board.rules());
    return Source.dealt(dealer, settings.format(NAMES) + rest);
  }

  private static String rulesText(Rules rules) {
    StringBuilder text = new StringBuilder();
    try {
      BoardWriter.writeRules(rules, text);
    } catch (IOException e) {
      throw new AssertionError("A string cannot fail to be written.", e);
    }
    return text.toString();
  }

  private Dealer dealer(Board board) {
    Layout shape = Layout.of(board);
    if (!isDrawn(settings)) {
      shape = settings.get("size", settings.get("layout", shape, Recipe::named), Recipe::rectangle);
    }
    Rules rules = board.rules();
    boolean hold = settings.get("hold", true, Values::yesOrNo);
    Dealer dealer = Dealer.of(hold ? shape.heldAgainst(rules.gravity()) : shape).withRules(rules);
    int cells = shape.rows() * shape.cols();
    dealer = change(dealer, "faces", (d, text) -> d.withFaceCount(Values.count(text, 1)));
    dealer = change(dealer, "face-list", Recipe::withFaces);
    dealer = change(dealer, "tiles-per-face", Recipe::withTilesPerFace);
    dealer = change(dealer, "pairs", (d, text) -> d.withPairs(Values.count(text, 1)));
    return change(dealer, "difficulty", (d, text) -> d.withDifficulty(difficulty(text, cells)));
  }

  private Dealer change(Dealer dealer, String name, BiFunction<Dealer, String, Dealer> change) {
    return settings.get(name, dealer, text -> change.apply(dealer, text));
  }

  private static Layout named(String text) {
    String name = Values.plain(text);
    if (!Layout.names().contains(name)) {
      throw Values.noSuchChoice(
          text, ImmutableList.<String>builder().add("drawn").addAll(Layout.names()).build());
    }
    return Layout.named(name);
  }

  private static Layout rectangle(String text) {
    Matcher size = SIZE.matcher(CharMatcher.whitespace().collapseFrom(Values.plain(text), ' '));
    if (!size.matches()) {
      throw Problems.refusal(
          Quoting.show(text) + " is not a size.", "Write rows x columns, as in 8 x 18.");
    }
    return Layout.rectangle(
        (int) Values.number(size.group(1), 1, LONGEST_SIDE),
        (int) Values.number(size.group(2), 1, LONGEST_SIDE));
  }

  /** A list of faces is read as a board of one row, so that it is quoted and parted like one. */
  private static Dealer withFaces(Dealer dealer, String text) {

    Board row = BoardText.parse(text, ReadOptions.defaults().withEmpty("."));
    if (row.isCleared()) {
      throw Problems.refusal("There are no faces.", "List them, as in face-list: A B C.");
    }
    return dealer.withFaces(ImmutableList.copyOf(row.faceCounts().keySet()));
  }

  private static Dealer withTilesPerFace(Dealer dealer, String text) {
    int tiles = Values.count(text, 2);
    if (tiles % 2 != 0) {
      throw Problems.refusal(tiles + " tiles of a face do not make pairs.", "Use 2, 4, 6, ...");
    }
    return dealer.withTilesPerFace(tiles);
  }

  private static Difficulty difficulty(String text, int cells) {
    if (cells > MOST_RATED_CELLS) {
      throw Problems.refusal(
          "A level with a difficulty may have at most " + MOST_RATED_CELLS + " cells.",
          "Make it smaller, or leave the difficulty out.");
    }
    return Values.choice(text, Difficulty.values());
  }
}
