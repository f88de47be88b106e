package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Workload;
import dev.lianliankan.search.Survey;
import dev.lianliankan.search.SurveyResult;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The same survey on one thread and on two. The time is for each deal. */
public class SurveyBenchmark extends Fixture {
  private static final int DEALS = 4000;

  private Survey survey;

  @Override
  @Initializer
  void prepare(Workload workload) {
    survey = Survey.of(size.rows(), size.cols(), size.faces()).withRules(variant.rules());
  }

  @Benchmark
  @OperationsPerInvocation(DEALS)
  public SurveyResult survey() {
    return survey.withThreads(1).run(DEALS, 1);
  }

  @Benchmark
  @OperationsPerInvocation(DEALS)
  public SurveyResult parallelSurvey() {
    return survey.withThreads(2).run(DEALS, 1);
  }
}
