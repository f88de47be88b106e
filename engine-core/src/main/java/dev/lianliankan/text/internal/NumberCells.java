package dev.lianliankan.text.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The numbers of a grid that may not be the faces they seem: 2.0, -1, a tile flipped in Tiled. */
record NumberCells(BoardHeaders headers, Problems problems) {
  /** Tiled tells how a tile is flipped and rotated in the top four of its 32 bits. */
  private static final int TILE_BITS = 0x0fffffff;

  /** More tiles than a map has, which tells a flagged tile from an id that is merely large. */
  private static final int MAX_TILES = 1 << 20;

  private static final int MAX_SHOWN_CHARACTERS = 400;

  /** The plain spelling of a whole number such as 2.0 or ２, and any other text as it is. */
  static String plain(String text) {
    String narrow = text;
    for (int digit = 0; digit <= 9; digit++) {
      narrow = narrow.replace((char) ('０' + digit), (char) ('0' + digit));
    }
    String trimmed = CharMatcher.is('0').trimTrailingFrom(narrow);
    String whole = trimmed.endsWith(".") ? trimmed.substring(0, trimmed.length() - 1) : narrow;
    return Chars.isWholeNumber(whole) ? whole : text;
  }

  /** Gives the tokens that another program wrote their plain spellings, with a notice. */
  void respell(List<Token> tokens) {
    respell(tokens, this::asWholeNumber, TextNotice.RESPELLED_NUMBERS);
    respell(tokens, this::withoutFlags, TextNotice.FLIPPED_TILES);
  }

  /** Respells every token, or none if the spelling gives null for one. */
  private void respell(
      List<Token> tokens, Function<Token, @Nullable String> spelling, TextNotice notice) {
    List<Token> odd = new ArrayList<>(tokens);
    odd.removeIf(token -> token.text.equals(spelling.apply(token)));
    if (!odd.isEmpty() && Iterables.all(odd, token -> spelling.apply(token) != null)) {
      problems.notice(odd.get(0).line, notice, Quoting.show(odd.get(0).text));
      odd.forEach(token -> token.text = requireNonNull(spelling.apply(token)));
    }
  }

  private @Nullable String asWholeNumber(Token token) {
    String text = token.text;
    if (text.isEmpty() || Chars.isWholeNumber(text) || headers.isPiece(text)) {
      return text;
    }
    return Chars.isWholeNumber(plain(text)) && !headers.mentions(text) ? plain(text) : null;
  }

  /** Tiled writes the 32 bits without a sign in JSON, and with one in CSV. */
  private @Nullable String withoutFlags(Token token) {
    Long number = token.quoted ? null : Longs.tryParse(token.text);
    if (number == null || Math.abs(number) <= TILE_BITS || headers.mentions(token.text)) {
      return token.text;
    }
    long tile = number & TILE_BITS;
    boolean flagged = number >= Integer.MIN_VALUE && number < 1L << 32 && tile < MAX_TILES;
    return flagged ? Long.toString(tile) : null;
  }

  /**
   * Refuses the negative numbers that no header or option names, since games mean empty cells,
   * walls or stones by them. Where the text shows that they are faces, it gives a notice instead.
   *
   * @param tokens those that their quotes do not already make faces
   * @param asWritten whether the rows have the form in which the engine writes them
   */
  void reportNegatives(Iterable<Token> tokens, boolean asWritten) {
    List<Token> negatives = Lists.newArrayList(tokens);
    negatives.removeIf(
        token -> !Chars.isNegativeNumber(token.text) || headers.mentions(token.text));
    if (negatives.isEmpty()) {
      return;
    }
    List<Token> doubtful = new ArrayList<>(negatives);
    List<String> empty = headers.emptyMarks;
    // Releases before 2.0 wrote every negative face but -1 without quotes.
    if (asWritten
        && empty.isEmpty()
        && headers.wallMarks.isEmpty()
        && !Iterables.any(negatives, token -> token.text.equals("-1"))) {
      doubtful.clear();
    }
    // Quotes make a face of a negative number, if the other numbers have none.
    if (!Iterables.any(tokens, token -> token.quoted && Chars.isDigits(token.text))) {
      doubtful.removeIf(token -> token.quoted);
    }
    // Beside "empty: 0", -1 is not the mark for empty.
    if (!empty.isEmpty() && !Iterables.any(empty, Chars::isNegativeNumber)) {
      doubtful.removeIf(token -> token.text.equals("-1"));
    }
    if (doubtful.isEmpty()) {
      problems.notice(negatives.get(0).line, TextNotice.NEGATIVE_FACES, shown(negatives));
    } else if (shown(doubtful).equals("-1") && empty.isEmpty()) {
      problems.add(doubtful.get(0).line, TextProblem.MINUS_ONE);
    } else {
      String example = shown(doubtful.subList(0, 1));
      problems.add(doubtful.get(0).line, TextProblem.NEGATIVE_NUMBERS, shown(doubtful), example);
    }
  }

  private static String shown(List<Token> some) {
    Set<String> numbers = new LinkedHashSet<>();
    Iterables.limit(some, MAX_SHOWN_CHARACTERS).forEach(token -> numbers.add(token.text));
    return Ascii.truncate(String.join(" ", numbers), MAX_SHOWN_CHARACTERS, "...");
  }
}
