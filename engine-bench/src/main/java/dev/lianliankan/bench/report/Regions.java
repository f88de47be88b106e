package dev.lianliankan.bench.report;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites what stands between the lines {@code <!-- bench:NAME -->} and {@code <!-- /bench -->} of
 * a page, and keeps every other character.
 */
final class Regions {
  private static final Pattern MARK =
      Pattern.compile("(?m)^\\uFEFF?<!-- (?:bench:(\\S+)|/bench) -->[ \\t]*$");

  private Regions() {}

  static String fill(String page, UnaryOperator<String> contents) {
    String newline = page.contains("\r\n") ? "\r\n" : "\n";
    StringBuilder filled = new StringBuilder();
    Matcher mark = MARK.matcher(page);
    int copied = 0;
    while (mark.find()) {
      String name = mark.group(1);
      checkArgument(name != null, "The page has a <!-- /bench --> that closes no region.");
      String content = contents.apply(name);
      filled.append(page, copied, mark.end());
      checkArgument(
          mark.find() && mark.group(1) == null,
          "The region '%s' does not end with <!-- /bench -->.",
          name);
      filled.append((content.isEmpty() ? "\n" : "\n\n" + content + "\n").replace("\n", newline));
      copied = mark.start();
    }
    checkArgument(copied > 0, "The page has no region to fill, such as <!-- bench:run -->.");
    return filled.append(page, copied, page.length()).toString();
  }
}
