package dev.lianliankan.game.internal;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Move;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.internal.canonical.BoardWriter;
import dev.lianliankan.text.internal.canonical.ParsedBoard;
import dev.lianliankan.text.internal.lenient.BoardParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board inside another file, with its solution if one is known. */
public final class EmbeddedBoard {
  private EmbeddedBoard() {}

  public static String format(Solution solution) {
    List<Move> moves = solution.moves();
    return BoardWriter.format(null, solution.board(), moves.isEmpty() ? null : moves);
  }

  public static BoardParser parser(Document document) {
    return new BoardParser(ReadOptions.defaults(), document.problems);
  }

  /** Returns null if the parser has noted why there is no board. */
  public static @Nullable Solution finish(BoardParser parser, Document document) {
    ParsedBoard parsed = parser.finish();
    if (parsed == null) {
      return null;
    }
    document.notices.addAll(parsed.notices());
    List<Move> moves = parsed.solution();
    return Solution.of(parsed.board(), moves == null ? ImmutableList.of() : moves);
  }
}
