package dev.lianliankan.deal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.WordList;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class WordsProperties {
  @Provide
  Arbitrary<List<Line>> tangledLines() {
    Arbitrary<Face> word = Arbitraries.chars().range('a', 'h').map(c -> Face.of(c.toString()));
    return Combinators.combine(word, word).as(Line::of).list().ofMinSize(1).ofMaxSize(10);
  }

  @Property(seed = "1", tries = 1000)
  void noFalsePairIsAcceptedAndNoTrueOneRefused(
      @ForAll("tangledLines") List<Line> lines, @ForAll long seed) {
    Deal deal = Dealer.of(4, 5).withWords(WordList.of(lines)).deal(seed);
    Board board = deal.board();
    Set<Face> shown = board.faceCounts().keySet();
    for (Face one : shown) {
      for (Face other : shown) {
        boolean listed = lines.contains(Line.of(one, other)) || lines.contains(Line.of(other, one));
        assertThat(Reference.matches(board.rules(), one, other))
            .as("%s, %s", one, other)
            .isEqualTo(listed);
      }
    }
    assertThat(Reference.clears(board, deal.solution().moves())).isTrue();
    Coverage.require(
        "merged lines",
        board.rules().matching().pairs().stream().anyMatch(pair -> pair.left().size() > 1));
    Coverage.require(
        "a line kept off", lines.stream().anyMatch(line -> !shown.contains(line.left())));
  }

  @Property(seed = "2", tries = 50)
  void linesThatAllGoTogetherMergeInAnyOrder(@ForAll long seed) {
    List<Line> lines =
        Stream.of("big 大", "large 大", "big 巨", "large 巨", "huge 大", "huge 巨", "OK OK")
            .map(
                line ->
                    Line.of(
                        Face.of(line.substring(0, line.indexOf(' '))),
                        Face.of(line.substring(line.indexOf(' ') + 1))))
            .toList();
    Board board = Dealer.of(4, 7).withWords(WordList.of(lines)).deal(seed).board();
    assertThat(board.faceCounts())
        .hasSize(6)
        .containsEntry(Face.of("OK"), 4)
        .containsEntry(Face.of("大"), 6);
    assertThat(board.rules().matching().pairs()).hasSize(1);
  }

  @Property(seed = "3", tries = 20)
  void theSeedChoosesAmongMoreLinesThanPairs(@ForAll long seed) {
    List<Line> lines =
        Stream.iterate(0, i -> i + 1)
            .limit(200)
            .map(i -> Line.of(Face.of(i), Face.of("w" + i)))
            .toList();
    Dealer dealer = Dealer.of(2, 5).withWords(WordList.of(lines));
    assertThat(dealer.deal(seed).board().faceCounts())
        .hasSize(10)
        .isNotEqualTo(dealer.deal(seed + 1).board().faceCounts());
  }
}
