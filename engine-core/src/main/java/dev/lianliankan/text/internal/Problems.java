package dev.lianliankan.text.internal;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.FormatException.Problem;
import dev.lianliankan.text.Notice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Collects what is wrong with one text, so that it is reported at once, and the notices about it.
 *
 * <p>A fault that reading can go on from is {@linkplain #add added}. One that ends the reading is
 * thrown as a {@linkplain Wording#refusal refusal}; the reader catches it and throws {@link
 * #endingWith} instead.
 */
public final class Problems {
  private static final int MAX_PROBLEMS = 20;

  private final List<Problem> found = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  /** Notes a problem, and throws all of them once there are enough. */
  public void add(int line, Wording wording, Object... arguments) {
    add(wording.refusalAt(line, arguments));
  }

  /** Notes the problems of a refusal that has no line, as being on this one. */
  public void add(int line, FormatException refusal) {
    add(onLine(line, refusal));
  }

  /** Notes the problems of a refusal on their own lines. */
  void add(FormatException refusal) {
    found.addAll(refusal.problems());
    if (found.size() >= MAX_PROBLEMS) {
      throw exception();
    }
  }

  /** Runs what reads a piece of this line, and notes its refusal. */
  public void attempt(int line, Runnable reading) {
    try {
      reading.run();
    } catch (FormatException e) {
      add(line, e);
    }
  }

  /** Notes a choice that the writer of the text may not expect. */
  public void notice(int line, Wording wording, Object... arguments) {
    notices.add(wording.noticeAt(line, arguments));
  }

  /** The notices since the last call. */
  public ImmutableList<Notice> takeNotices() {
    ImmutableList<Notice> taken = ImmutableList.copyOf(notices);
    notices.clear();
    return taken;
  }

  /** The same refusal, on this line. */
  static FormatException onLine(int line, FormatException refusal) {
    List<Problem> placed = new ArrayList<>();
    for (Problem each : refusal.problems()) {
      placed.add(Problem.of(line, each.code(), each.arguments(), each.cause(), each.cure()));
    }
    return FormatException.of(placed);
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  public int count() {
    return found.size();
  }

  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw exception();
    }
  }

  /** The exception for all that was noted, and for what ended the reading. */
  public FormatException endingWith(FormatException last) {
    List<Problem> unknown = new ArrayList<>(last.problems());
    unknown.removeAll(found);
    found.addAll(unknown);
    return exception();
  }

  private FormatException exception() {
    List<Problem> first = new ArrayList<>(found.subList(0, Math.min(found.size(), MAX_PROBLEMS)));
    first.sort(Comparator.comparingInt(Problem::line));
    return FormatException.of(first);
  }
}
