package dev.lianliankan.search.internal;

import org.jspecify.annotations.Nullable;

/** Counts a search against its budget, and ends it by throwing {@link Spent}. For one thread. */
public final class Meter {
  public static final long NO_LIMIT = Long.MAX_VALUE;

  /** Units of work, each some nanoseconds, between looks at the clock and the interrupt flag. */
  private static final int POLL_EVERY = 8192;

  private static final int WORK_OF_A_NODE = 128;

  private final @Nullable Meter parent;
  private final long nodeLimit;
  private final long started;
  private final long nanoLimit;
  private long nodes;
  private long untilPoll;

  /** Unwinds a search whose budget has ended or whose thread is interrupted. */
  public static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Spent() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  public Meter(long nodeLimit, long nanoLimit) {
    this(null, nodeLimit, nanoLimit);
  }

  private Meter(@Nullable Meter parent, long nodeLimit, long nanoLimit) {
    this.parent = parent;
    this.nodeLimit = nodeLimit;
    this.nanoLimit = nanoLimit;
    started = nanoLimit == NO_LIMIT ? 0 : System.nanoTime();
  }

  /** A meter that only an interrupt ends. */
  public static Meter unlimited() {
    return new Meter(NO_LIMIT, NO_LIMIT);
  }

  /** A meter for one of so many equal parts of what is left. Its nodes count here too. */
  public Meter share(int parts) {
    long nodesLeft = nodeLimit - nodes;
    return new Meter(
        this,
        nodesLeft / parts + (nodesLeft % parts == 0 ? 0 : 1),
        nanoLimit == NO_LIMIT ? NO_LIMIT : (nanoLimit - (System.nanoTime() - started)) / parts);
  }

  public long nodes() {
    return nodes;
  }

  public boolean isSpent() {
    return nodes >= nodeLimit || isLate();
  }

  /** Takes one node. */
  public void node() {
    if (nodes >= nodeLimit) {
      throw new Spent();
    }
    work(WORK_OF_A_NODE);
    for (Meter meter = this; meter != null; meter = meter.parent) {
      meter.nodes++;
    }
  }

  /** Notes work within a node, so that a long one can be stopped too. */
  public void work(long units) {
    untilPoll -= units;
    if (untilPoll < 0) {
      untilPoll = POLL_EVERY;
      if (isLate()) {
        throw new Spent();
      }
    }
  }

  /** Ends the search because it has met a bound on memory. */
  public static Spent outOfRoom() {
    return new Spent();
  }

  /** Whether the time is up or the thread is interrupted. */
  public boolean isLate() {
    return Thread.currentThread().isInterrupted()
        || (nanoLimit != NO_LIMIT && System.nanoTime() - started >= nanoLimit);
  }
}
