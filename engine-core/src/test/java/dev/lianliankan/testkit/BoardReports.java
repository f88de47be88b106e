package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import net.jqwik.api.SampleReportingFormat;

/** Keeps a board's rows apart in jqwik's reports. jqwik finds it as a service; do not call it. */
public final class BoardReports implements SampleReportingFormat {
  /** jqwik joins the lines of any sample that fits in this many characters. */
  private static final int JQWIK_LINE = 100;

  @Override
  public boolean appliesTo(Object value) {
    return value instanceof Board || value instanceof Layout;
  }

  @Override
  public Object report(Object value) {
    return new Drawing(value + " ".repeat(JQWIK_LINE));
  }

  /** A string would be quoted. */
  private record Drawing(String text) {
    @Override
    public String toString() {
      return text;
    }
  }
}
