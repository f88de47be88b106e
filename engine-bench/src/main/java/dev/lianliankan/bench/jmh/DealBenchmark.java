package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Dealer;
import java.util.function.LongFunction;
import org.openjdk.jmh.annotations.Benchmark;

/** Dealing, with a new seed for every call. */
public class DealBenchmark extends Fixture {
  private LongFunction<?> dealer;
  private Dealer plainDealer;
  private long seed;

  @Override
  @Initializer
  void prepare(Workload workload) {
    dealer = contender.dealer(size, variant.rules());
    plainDealer = Boards.dealer(workload);
  }

  @Benchmark
  public Object deal() {
    return dealer.apply(seed++);
  }

  @Benchmark
  public Board plainDeal() {
    return plainDealer.dealPlain(seed++);
  }
}
