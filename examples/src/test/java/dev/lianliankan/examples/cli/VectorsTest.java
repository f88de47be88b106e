package dev.lianliankan.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import dev.lianliankan.text.RuleText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class VectorsTest {
  private static final int KEPT = 90;

  private static List<JsonObject> kept() throws IOException {
    return Files.readAllLines(Path.of("samples/vectors.jsonl")).stream().map(Run::parse).toList();
  }

  @Test
  void theKeptVectorsAgreeWithTheReference() throws IOException {
    assertThat(kept()).hasSize(KEPT).allSatisfy(VectorsTest::checkAgainstReference);
  }

  @Test
  void otherSeedsAgreeWithTheReference() {
    assertThat(Run.of("", "vectors --seed -30 --count 30").lines())
        .hasSize(30)
        .allSatisfy(VectorsTest::checkAgainstReference);
  }

  @Test
  void theCommandStillWritesTheKeptVectorsBarTieBreaks() throws IOException {
    List<JsonObject> written = Run.of("", "vectors --seed 1 --count", KEPT).lines();
    assertThat(written.stream().map(VectorsTest::withoutTieBreaks).toList())
        .isEqualTo(kept().stream().map(VectorsTest::withoutTieBreaks).toList());
  }

  @Test
  void theKeptVectorsCoverTheRules() throws IOException {
    List<Board> boards = kept().stream().map(VectorsTest::board).toList();
    assertThat(boards).extracting(board -> board.rules().gravity()).contains(Gravity.values());
    assertThat(boards).extracting(board -> board.rules().border()).contains(Border.values());
    assertThat(boards)
        .extracting(board -> board.rules().turns())
        .contains(0, 1, 2, 3, Rules.ANY_TURNS);
    assertThat(boards).anyMatch(board -> board.cols() > 64).anyMatch(board -> board.rows() > 64);
    assertThat(kept().toString())
        .contains("\"#\"", "\"F1\"", "\"大\"", "\"solvable\"", "\"unsolvable\"");
    assertThat(kept())
        .anyMatch(vector -> vector.has("solution") && vector.toString().contains("\"lost\""));
  }

  private static void checkAgainstReference(JsonObject vector) {
    Board board = board(vector);
    List<Move> safe = Reference.safeMoves(board);
    List<Move> listed = new ArrayList<>();
    for (JsonElement element : vector.getAsJsonArray("moves")) {
      JsonObject entry = element.getAsJsonObject();
      Move move = Run.move(entry.get("move"));
      listed.add(move);
      Route route = Route.of(entry.get("turns").getAsInt(), entry.get("length").getAsInt());
      assertThat(Reference.route(board, move)).contains(route);
      LinkPath path = LinkPath.of(each(entry.get("path"), point -> Run.position(point, 0)));
      assertThat(Reference.isLegal(board, path)).isTrue();
      assertThat(path).extracting(LinkPath::move, Route::of).containsExactly(move, route);
      assertThat(each(entry.get("falls"), fall -> shift(board, fall)))
          .isEqualTo(Reference.falls(board, move));
      assertThat(entry.get("safety").getAsString())
          .isEqualTo(safe.contains(move) ? "safe" : "lost");
    }
    assertThat(listed).isEqualTo(Reference.moves(board));
    boolean solvable = board.isCleared() || !safe.isEmpty();
    assertThat(vector.get("verdict").getAsString()).isEqualTo(solvable ? "solvable" : "unsolvable");
    assertThat(vector.has("solution") && Reference.clears(board, Run.moves(vector.get("solution"))))
        .isEqualTo(solvable);
  }

  private static TileShift shift(Board board, JsonElement fall) {
    Position from = Run.position(fall, 0);
    return TileShift.of(board.faceAt(from).orElseThrow(), from, Run.position(fall, 2));
  }

  private static Board board(JsonObject vector) {
    JsonObject named = vector.getAsJsonObject("rules");
    Rules rules =
        Rules.classic()
            .withTurns(RuleText.parseTurns(named.get("turns").getAsString()))
            .withBorder(RuleText.parseBorder(named.get("border").getAsString()))
            .withGravity(RuleText.parseGravity(named.get("gravity").getAsString()));
    for (String[] group : each(named.get("groups"), VectorsTest::strings)) {
      rules = rules.withGroup(group);
    }
    for (JsonObject pair : each(named.get("pairs"), JsonElement::getAsJsonObject)) {
      rules =
          rules.withPair(List.of(strings(pair.get("left"))), List.of(strings(pair.get("right"))));
    }
    return Board.fromStrings(
            each(vector.get("cells"), VectorsTest::strings).toArray(String[][]::new))
        .withRules(rules);
  }

  private static JsonObject withoutTieBreaks(JsonObject vector) {
    vector.remove("solution");
    vector.getAsJsonArray("moves").forEach(move -> move.getAsJsonObject().remove("path"));
    return vector;
  }

  private static String[] strings(JsonElement array) {
    return each(array, JsonElement::getAsString).toArray(String[]::new);
  }

  private static <T> List<T> each(JsonElement array, Function<JsonElement, T> reading) {
    return array.getAsJsonArray().asList().stream().map(reading).toList();
  }
}
