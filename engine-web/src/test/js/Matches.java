import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;

/** For each line "pattern TAB text", prints whether all of the text matches, and each part that does. */
public class Matches {
  public static void main(String[] args) throws IOException {
    for (String line : new String(System.in.readAllBytes(), UTF_8).split("\n")) {
      String[] given = line.split("\t", 2);
      Pattern pattern = Pattern.compile(given[0]);
      var parts = pattern.matcher(given[1]).results().map(part -> part.start() + "-" + part.end());
      System.out.println(pattern.matcher(given[1]).matches() + " " + String.join(" ", parts.toList()));
    }
  }
}
