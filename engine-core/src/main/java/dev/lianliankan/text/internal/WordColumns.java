package dev.lianliankan.text.internal;

import static com.google.common.base.MoreObjects.firstNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import dev.lianliankan.text.internal.Separator.CellSink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes the words from the columns of a line, as the options ask and as the list declares in its
 * first lines: Excel's {@code sep=;}, Anki's headers.
 */
final class WordColumns {
  private static final char NO_BREAK_SPACE = 0xa0;
  private static final int MAX_CELLS = 8;
  private static final Map<String, String> ANKI_SEPARATORS =
      ImmutableMap.of(
          "comma", ",", "semicolon", ";", "tab", "\t", "space", " ", "pipe", "|", "colon", ":");

  /** The left and the right column from 1, or none. */
  final List<Integer> picked;

  @Nullable Separator declared;
  boolean html;

  /** The columns that hold no words, counted from 1. */
  private final Set<Integer> hiddenColumns = new HashSet<>();

  WordColumns(List<Integer> picked) {
    this.picked = picked;
  }

  /** Obeys the line if it is a declaration, and returns whether it is one. */
  boolean declare(String line, int number, Problems problems) {
    Separator named = Separator.declaredOn(line);
    if (named != null) {
      declared = named;
      return true;
    }
    int colon = line.indexOf(':');
    if (!line.startsWith("#") || colon < 0) {
      return false;
    }
    String raw = line.substring(colon + 1);
    String value = Ascii.toLowerCase(Chars.stripPadding(raw));
    boolean sound = true;
    switch (Ascii.toLowerCase(Chars.strip(line.substring(1, colon)))) {
      case "separator" -> {
        String text =
            ANKI_SEPARATORS.getOrDefault(value, raw.length() > 1 ? Chars.strip(raw) : raw);
        sound = text.length() == 1 && !text.equals("\"");
        declared = sound ? Separator.exactly(text) : declared;
      }
      case "html" -> {
        html = value.equals("true");
        sound = html || value.equals("false");
      }
      case "guid column", "notetype column", "deck column", "tags column" -> {
        int column = firstNonNull(Ints.tryParse(value), 0);
        sound = column > 0;
        hiddenColumns.add(column);
      }
      case "columns", "notetype", "deck", "tags", "if matches" -> {}
      default -> {
        return false;
      }
    }
    if (!sound) {
      problems.add(number, TextProblem.BAD_DECLARATION, Quoting.show(line));
    }
    return true;
  }

  /** A fault is a format exception with no line. */
  WordRow row(Line line, Separator separator) {
    List<String> cells = new ArrayList<>();
    List<String> words = new ArrayList<>(Collections.nCopies(picked.size(), ""));
    separator.split(
        line.text(),
        false,
        new CellSink() {
          private int column;

          @Override
          public void cell(String text, boolean quoted) {
            int side = picked.indexOf(++column);
            boolean hidden =
                hiddenColumns.contains(column) || (separator == Separator.PHONETIC && column == 2);
            if (side < 0 && (hidden || cells.size() == MAX_CELLS)) {
              return;
            }
            String word = html ? Html.text(text) : text;
            word = Chars.strip(word).replace(NO_BREAK_SPACE, ' ');
            if (side >= 0) {
              words.set(side, word);
            }
            if (!word.isEmpty()) {
              cells.add(word);
            }
          }
        });
    words.removeIf(String::isEmpty);
    return new WordRow(line.number(), cells, picked.isEmpty() ? cells : words);
  }
}
