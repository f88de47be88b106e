package dev.lianliankan.bench.run;

import static dev.lianliankan.bench.Size.CLASSIC;
import static dev.lianliankan.bench.Size.HUGE;
import static dev.lianliankan.bench.Size.LARGE;
import static dev.lianliankan.bench.Size.LARGEST;
import static dev.lianliankan.bench.Size.PHONE;
import static dev.lianliankan.bench.Size.ROOMY;
import static dev.lianliankan.bench.Size.SMALL;
import static dev.lianliankan.bench.Size.SQUARE_200;
import static dev.lianliankan.bench.Size.SQUARE_30;
import static dev.lianliankan.bench.Size.SQUARE_50;
import static dev.lianliankan.bench.Stage.FULL;
import static dev.lianliankan.bench.Stage.NEARLY_EMPTY;
import static dev.lianliankan.bench.Variant.ANY_TURNS;
import static dev.lianliankan.bench.Variant.EIGHT_TO_A_FACE;
import static dev.lianliankan.bench.Variant.FOUR_TO_A_FACE;
import static dev.lianliankan.bench.Variant.GRAVITY_DOWN;
import static dev.lianliankan.bench.Variant.GRAVITY_LEFT;
import static dev.lianliankan.bench.Variant.LOOKS;
import static dev.lianliankan.bench.Variant.OUT_OF_REACH;
import static dev.lianliankan.bench.Variant.PIECES;
import static dev.lianliankan.bench.Variant.PROOFS;
import static dev.lianliankan.bench.Variant.SLIDING;
import static dev.lianliankan.bench.Variant.THREE_TURNS;
import static dev.lianliankan.bench.Variant.WIN_RATE;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The workloads of each operation: a sweep over sizes, then one change at a time. */
final class Plan {
  private final Operation operation;
  private final List<Workload> workloads = new ArrayList<>();

  private Plan(Operation operation) {
    this.operation = operation;
  }

  static List<Workload> workloads(Operation operation) {
    Plan plan = new Plan(operation);
    Plan chosen =
        switch (operation) {
          case LINK ->
              plan.upTo(HUGE).at(ROOMY, FULL, NEARLY_EMPTY).under(ROOMY, THREE_TURNS, ANY_TURNS);
          case PATH -> plan.upTo(HUGE).under(ROOMY, ANY_TURNS);
          case FIRST_MOVE -> plan.upTo(LARGE).at(ROOMY, FULL, NEARLY_EMPTY);
          case ALL_MOVES ->
              plan.upTo(LARGEST)
                  .at(ROOMY, FULL, NEARLY_EMPTY)
                  .at(LARGE, FULL)
                  .under(ROOMY, THREE_TURNS, ANY_TURNS, SLIDING, PIECES);
          case PLAY, DEAL ->
              plan.upTo(LARGEST)
                  .under(CLASSIC, GRAVITY_DOWN, SLIDING, PIECES)
                  .under(LARGE, GRAVITY_DOWN, PIECES);
          case SHUFFLE -> plan.upTo(HUGE).under(CLASSIC, GRAVITY_DOWN);
          case PLAYOUT ->
              plan.upTo(ROOMY).at(PHONE, FULL).under(CLASSIC, GRAVITY_DOWN, SLIDING, PIECES);
          case HINT, KNOWN_HINT -> plan.upTo(ROOMY).under(CLASSIC, GRAVITY_DOWN, SLIDING, PIECES);
          case SOLVE ->
              plan.at(SMALL, FULL)
                  .upTo(LARGE)
                  .under(CLASSIC, PROOFS, PIECES, THREE_TURNS, SLIDING, GRAVITY_DOWN, GRAVITY_LEFT);
          case LARGE_SOLVE ->
              plan.under(SQUARE_30, FOUR_TO_A_FACE, EIGHT_TO_A_FACE, GRAVITY_DOWN)
                  .under(SQUARE_50, FOUR_TO_A_FACE, EIGHT_TO_A_FACE)
                  .under(LARGE, FOUR_TO_A_FACE, EIGHT_TO_A_FACE)
                  .under(SQUARE_200, FOUR_TO_A_FACE, EIGHT_TO_A_FACE)
                  .under(HUGE, FOUR_TO_A_FACE)
                  .under(LARGE, Variant.HUNDRED_FACES)
                  .under(HUGE, Variant.HUNDRED_FACES)
                  .under(LARGEST, Variant.HUNDRED_FACES);
          case TARGET_DEAL ->
              plan.under(PHONE, LOOKS, WIN_RATE, OUT_OF_REACH)
                  .under(Size.PIKACHU, Variant.EASY_UNDER_LEFT)
                  .under(LARGE, LOOKS);
          case LEVEL_DEAL, LEVEL_HINT ->
              plan.under(
                  Size.PIKACHU,
                  Variant.CLASSIC,
                  Variant.NO_NEIGHBOURS,
                  Variant.LOCK,
                  Variant.TURNING,
                  Variant.ZONES,
                  Variant.FUSE);
          case FAST_PATH, FAST_SEARCH -> plan;
          case PLAIN_DEAL -> plan.upTo(HUGE);
          case SURVEY, PARALLEL_SURVEY, FIRST_DEAL, FIRST_HINT -> plan.upTo(CLASSIC);
        };
    return chosen.workloads;
  }

  private Plan upTo(Size largest) {
    Stream.of(CLASSIC, ROOMY, LARGE, HUGE, LARGEST)
        .filter(size -> size.isAtMost(largest))
        .forEach(size -> workloads.add(operation.usualWorkload(size)));
    return this;
  }

  private Plan at(Size size, Stage... stages) {
    for (Stage stage : stages) {
      workloads.add(new Workload(size, stage, Variant.CLASSIC));
    }
    return this;
  }

  private Plan under(Size size, Variant... variants) {
    for (Variant variant : variants) {
      workloads.add(new Workload(size, operation.usualWorkload(size).stage(), variant));
    }
    return this;
  }
}
