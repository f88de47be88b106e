package dev.lianliankan.web;

import static dev.lianliankan.web.Fields.fields;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Relocation;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.deal.Shuffler;
import dev.lianliankan.deal.Target;
import dev.lianliankan.text.WordListText;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Deals and shuffles, by the options of the commands of those names. */
final class Dealing {
  private static final int CLASSIC_ROWS = 8;
  private static final int CLASSIC_COLS = 18;

  private Dealing() {}

  static Supplier<Fields> deal(Options options) {
    Dealer dealer = dealer(options);
    long seed = options.seed();
    Optional<Duration> limit = options.seconds();
    if (options.isOn("random")) {
      return () -> fields().with("board", dealer.dealPlain(seed)).with("seed", Long.toString(seed));
    }
    return () -> {
      Deal deal = limit.isPresent() ? dealer.deal(seed, limit.get()) : dealer.deal(seed);
      return fields()
          .with("board", deal.board())
          .with("seed", Long.toString(seed))
          .with("id", deal.id())
          .with("solution", deal.solution())
          .with("looks", deal.looks())
          .with("winRate", deal.winRate())
          .with("miss", deal.miss());
    };
  }

  static Supplier<Fields> shuffle(Board board, Options options) {
    Shuffler strict =
        target(options).map(Shuffler.standard()::withTarget).orElse(Shuffler.standard());
    Shuffler shuffler = options.isOn("loosen") ? strict.withLoosening() : strict;
    long seed = options.seed();
    return () -> {
      Shuffle shuffle = shuffler.shuffle(board, seed);
      return fields()
          .with("board", shuffle.board())
          .with("seed", Long.toString(seed))
          .with("solution", shuffle.solution())
          .with("looks", shuffle.looks())
          .with("winRate", shuffle.winRate())
          .with("miss", shuffle.miss())
          .with("relocations", Lists.transform(shuffle.relocations(), Dealing::describe))
          .with("thawed", shuffle.thawed())
          .with("laidOut", shuffle.laidOut())
          .with("brokenStones", shuffle.brokenStones());
    };
  }

  static Dealer dealer(Options options) {
    Dealer dealer = withFaces(shaped(options), options);
    dealer = options.apply(dealer, "pairs", Input::integer, Dealer::withPairs);
    dealer = options.apply(dealer, "ice", Input::integer, Dealer::withIce);
    dealer = options.apply(dealer, "crates", Input::integer, Dealer::withCrates);
    dealer = options.apply(dealer, "stones", Input::integer, Dealer::withStones);
    dealer = options.apply(dealer, "stacks", Input::integer, Dealer::withStacks);
    options.atMostOneOf("difficulty", "looks", "random");
    options.atMostOneOf("difficulty", "winRate", "random");
    dealer = options.apply(dealer, "difficulty", Dealing::band, Dealer::withDifficulty);
    return target(options).map(dealer::withTarget).orElse(dealer);
  }

  private static Dealer shaped(Options options) {
    options.atMostOneOf("layout", "preset", "rows");
    options.atMostOneOf("layout", "preset", "cols");
    options.atMostOneOf("hold", "holdOpen");
    int rows = options.get("rows").map(Input::integer).orElse(CLASSIC_ROWS);
    int cols = options.get("cols").map(Input::integer).orElse(CLASSIC_COLS);
    Optional<Preset> preset = options.get("preset").map(name -> name.keyword(Preset.values()));
    Optional<Board> drawn = options.get("layout").map(Dealing::shape);
    Rules rules = Boards.rules(drawn.map(Board::rules).orElse(Rules.classic()), options);
    Layout layout =
        preset.isPresent()
            ? preset.get().layout()
            : drawn.map(Layout::of).orElseGet(() -> Layout.rectangle(rows, cols));
    layout = options.isOn("hold") ? layout.heldAgainst(rules.gravity()) : layout;
    layout = options.isOn("holdOpen") ? layout.heldOpenAgainst(rules.gravity()) : layout;
    Dealer dealer = Dealer.of(layout).withRules(rules);
    return preset.isPresent() ? preset.get().withTiles(dealer) : dealer;
  }

  /** A single word is the name of a built-in layout. */
  private static Board shape(Input layout) {
    boolean named = layout.is("string") && layout.text().chars().noneMatch(Character::isWhitespace);
    return named ? Layout.named(Ascii.toLowerCase(layout.text())).toBoard() : Boards.read(layout);
  }

  private static Dealer withFaces(Dealer dealer, Options options) {
    options.atMostOneOf("kinds", "faces", "tiles", "words");
    options.atMostOneOf("kinds", "tilesPerFace", "tiles", "words");
    dealer = options.apply(dealer, "kinds", Input::integer, Dealer::withFaceCount);
    dealer =
        options.apply(
            dealer,
            "faces",
            faces -> faces,
            (so, faces) ->
                faces.is("number")
                    ? so.withFaceCount(faces.integer())
                    : so.withFaces(faces.faces()));
    dealer = options.apply(dealer, "tiles", Input::faces, Dealer::withTiles);
    dealer = options.apply(dealer, "words", Dealing::words, Dealer::withWords);
    return options.apply(dealer, "tilesPerFace", Input::integer, Dealer::withTilesPerFace);
  }

  private static WordList words(Input words) {
    if (words.is("string")) {
      return WordListText.parse(words.text()).words();
    }
    return WordList.of(
        words.list(
            line -> {
              List<Input> sides = line.two("[word, word]");
              return WordList.Line.of(sides.get(0).face(), sides.get(1).face());
            }));
  }

  private static Optional<Target> target(Options options) {
    Optional<Double> looks = options.get("looks").map(Input::number);
    Optional<Target> wins =
        options
            .get("winRate")
            .map(
                rate ->
                    rate.is("string") ? Target.of(band(rate)) : Target.ofWinRate(rate.number()));
    Optional<Target> both =
        wins.isPresent()
            ? wins.map(so -> looks.map(so::withLooks).orElse(so))
            : looks.map(Target::ofLooks);
    return both.map(so -> options.apply(so, "effort", Input::integer, Target::withEffort))
        .map(so -> options.isOn("orEasier") ? so.orEasier() : so);
  }

  private static Difficulty band(Input name) {
    return name.keyword(Difficulty.values());
  }

  private static Fields describe(Relocation tile) {
    return fields()
        .with("face", tile.face())
        .with("from", tile.from())
        .with("fromDepth", tile.fromDepth())
        .with("to", tile.to())
        .with("toDepth", tile.toDepth());
  }
}
