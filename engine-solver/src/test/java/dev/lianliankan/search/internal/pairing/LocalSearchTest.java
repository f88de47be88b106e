package dev.lianliankan.search.internal.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.internal.NumberedTiles;
import dev.lianliankan.search.internal.Meter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSearchTest {
  /** The exact search takes over where this one fails, so the solver's tests would not notice. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void repairsAloneClearALargeDeal(long seed) {
    Board board = Dealer.of(100, 100).deal(seed).board();
    Meter meter = Meter.unlimited();
    IncrementalRelaxation relaxation = new IncrementalRelaxation(new NumberedTiles(board), meter);
    LocalSearch search = new LocalSearch(relaxation);
    search.restart();

    assertThat(search.search(100)).isTrue();

    assertThat(meter.nodes()).as("games, of which all but the last got stuck").isGreaterThan(1);
    assertThat(Moves.replay(board, new MoveList(relaxation.solution())).isSolution()).isTrue();
  }
}
