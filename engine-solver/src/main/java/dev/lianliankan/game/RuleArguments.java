package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Position;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Quoting;
import java.util.ArrayList;
import java.util.List;

/**
 * The words after a rule's name, to be read in order. A word that holds a space goes in double
 * quotes. The line is refused, with the cause, if a word is missing, wrong or left unread. Not
 * thread-safe.
 */
public final class RuleArguments {
  private final List<String> words = new ArrayList<>();
  private final List<Face> faces = new ArrayList<>();
  private int next;

  RuleArguments(String line) {
    boolean quoted = false;
    int start = 0;
    for (int at = 0; at <= line.length(); at++) {
      if (at == line.length() || (!quoted && Chars.isSpace(line.charAt(at)))) {
        if (at > start) {
          words.add(line.substring(start, at));
        }
        start = at + 1;
      } else {
        quoted ^= line.charAt(at) == '"';
      }
    }
  }

  /** The whole line, with one space between its words. */
  String line() {
    return String.join(" ", words);
  }

  /** The faces that have been read. */
  ImmutableSet<Face> faces() {
    return ImmutableSet.copyOf(faces);
  }

  void requireEnd() {
    checkArgument(
        !hasNext(),
        "%s is too much.",
        Quoting.show(String.join(" ", words.subList(next, words.size()))));
  }

  /** Returns whether a word is left. */
  public boolean hasNext() {
    return next < words.size();
  }

  /** Returns the next word, without any quotes round it. */
  public String nextWord() {
    return next("A word");
  }

  /** Returns the next word as a whole number, which must be at least 1. */
  public int nextNumber() {
    return Values.count(next("A number"), 1);
  }

  /** Returns the next word as a face. A campaign gives a notice if the level has no such tile. */
  public Face nextFace() {
    Face face = Values.face(next("A face"));
    faces.add(face);
    return face;
  }

  /** Returns the next word as a gravity, such as {@code down}. */
  public Gravity nextGravity() {
    return Values.choice(next("A gravity"), Gravity.values());
  }

  /** Returns the next two words as a cell. They are its row and its column, counted from 1. */
  public Position nextCell() {
    return Position.of(nextNumber() - 1, nextNumber() - 1);
  }

  /** Passes the next word, which must be this one, such as "=". */
  public void skip(String word) {
    String found = next(Quoting.show(word));
    checkArgument(
        Values.plain(found).equals(Values.plain(word)),
        "%s must come before %s.",
        Quoting.show(word),
        Quoting.show(found));
  }

  private String next(String what) {
    checkArgument(hasNext(), "%s is missing at its end.", what);
    return Quoting.unquote(words.get(next++));
  }
}
