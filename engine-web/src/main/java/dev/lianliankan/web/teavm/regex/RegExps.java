package dev.lianliankan.web.teavm.regex;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSObject;

/** Makes and runs the RegExps of {@code regex.js}. */
final class RegExps {
  private RegExps() {}

  @JSBody(
      params = "regex",
      imports = @JSBodyImport(alias = "patterns", fromModule = "./regex.js"),
      script = "return patterns.translate(regex);")
  static native JSObject translate(String regex);

  @JSBody(
      params = {"pattern", "text"},
      script = "pattern.whole.lastIndex = 0; return pattern.whole.exec(text);")
  static native @Nullable JSObject matchWhole(JSObject pattern, String text);

  @JSBody(
      params = {"pattern", "text", "from"},
      script = "pattern.part.lastIndex = from; return pattern.part.exec(text);")
  static native @Nullable JSObject search(JSObject pattern, String text, int from);

  @JSBody(params = "match", script = "return match.index;")
  static native int startOf(JSObject match);

  @JSBody(
      params = {"match", "number"},
      script = "var text = match.groups['g' + number]; return text === undefined ? null : text;")
  static native @Nullable String groupOf(JSObject match, int number);
}
