package dev.lianliankan.bench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastPathTest {
  /** The others play random games or search, and the engine's own properties compare those. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "TwoTurns",
        "BitboardLinks",
        "BitboardFlood",
        "BitboardScan",
        "PairScan",
        "CorridorScan",
        "RunScan",
        "Regions",
        "first move by bitboard"
      })
  void bothSidesDoTheSameWork(String name) {
    FastPath path =
        FastPath.all().stream().filter(each -> each.name().equals(name)).findAny().orElseThrow();
    for (Board board : Boards.played(path.workload(), 2)) {
      assertThat(FastPath.named(name).on(board).getAsLong())
          .isEqualTo(FastPath.named(FastPath.WITHOUT + name).on(board).getAsLong());
    }
  }
}
