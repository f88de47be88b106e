package dev.lianliankan.deal.internal.v2;

/** A shape, and moves that clear it if each of their pairs matches. */
final class Plan {
  final Shape shape;
  final long[] moves;

  Plan(Shape shape, long[] moves) {
    this.shape = shape;
    this.moves = moves;
  }
}
