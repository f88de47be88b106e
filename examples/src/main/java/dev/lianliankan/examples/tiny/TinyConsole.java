package dev.lianliankan.examples.tiny;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Safety;
import java.io.PrintStream;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A whole game at the console, to copy and build on. Run it as it stands:
 *
 * <pre>java -cp examples/target/llk.jar path/to/TinyConsole.java [SEED]</pre>
 */
public final class TinyConsole {
  private static final Pattern MOVE =
      Pattern.compile("(\\d{1,4}) +(\\d{1,4}) +(\\d{1,4}) +(\\d{1,4})");

  private TinyConsole() {}

  /** Plays one board, dealt from the seed if one is given. */
  public static void main(String[] args) {
    long seed =
        args.length > 0 && args[0].matches("\\d{1,18}")
            ? Long.parseLong(args[0])
            : System.currentTimeMillis();
    play(seed, new Scanner(System.in, UTF_8), System.out);
  }

  static void play(long seed, Scanner in, PrintStream out) {
    out.println("Remove two equal tiles that a line with at most two turns can join.");
    out.println(
        "Type a move as: row col row col. Or type hint, or quit. The seed is " + seed + ".");
    Board board = Lianliankan.deal(6, 8, seed).board();
    while (!board.isCleared()) {
      if (Moves.isStuck(board)) {
        out.println("No move is left, so the tiles are shuffled.");
        board = Lianliankan.shuffle(board, seed).orElseThrow().board();
      }
      draw(board, out);
      out.print("> ");
      out.flush();
      String line = in.hasNextLine() ? in.nextLine().strip() : "quit";
      if (line.equals("quit")) {
        return;
      } else if (line.equals("hint")) {
        hint(board, out);
      } else {
        board = move(board, line, out);
      }
    }
    out.println("The board is cleared. Well played!");
  }

  /** Returns the board after the move, or the same board if the line is not a legal move. */
  private static Board move(Board board, String line, PrintStream out) {
    Matcher typed = MOVE.matcher(line);
    if (!typed.matches()) {
      out.println("A move is four numbers, such as: 1 2 1 5");
      return board;
    }
    Play play =
        Lianliankan.play(
            board, Move.of(index(typed, 1), index(typed, 2), index(typed, 3), index(typed, 4)));
    play.refusal().ifPresent(why -> out.println("Not a move: " + why.description() + "."));
    return play.board();
  }

  private static void hint(Board board, PrintStream out) {
    Hint hint = Lianliankan.hint(board);
    hint.move()
        .ifPresent(move -> out.println("Try " + name(move.first()) + " " + name(move.second())));
    if (hint.safety() == Safety.LOST) {
      out.println("No move wins from here, but a shuffle will follow.");
    }
  }

  private static void draw(Board board, PrintStream out) {
    out.printf("%n    ");
    for (int col = 0; col < board.cols(); col++) {
      out.printf("%3d", col + 1);
    }
    for (int row = 0; row < board.rows(); row++) {
      out.printf("%n%2d |", row + 1);
      for (int col = 0; col < board.cols(); col++) {
        out.printf("%3s", board.faceAt(row, col).map(TinyConsole::letter).orElse('-'));
      }
    }
    out.println();
  }

  /** The dealer numbers its faces from 1, and a game shows them as it likes. */
  private static char letter(Face face) {
    return (char) ('A' + face.id() - 1);
  }

  /** Players count from 1, the library from 0. */
  private static int index(Matcher typed, int group) {
    return Integer.parseInt(typed.group(group)) - 1;
  }

  private static String name(Position cell) {
    return (cell.row() + 1) + " " + (cell.col() + 1);
  }
}
