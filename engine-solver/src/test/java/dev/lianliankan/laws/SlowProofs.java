package dev.lianliankan.laws;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Proof.Claim;
import dev.lianliankan.search.Proof.Lemma;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The checker's slow twin: every fact is written out, and the clearing is played on boards. */
final class SlowProofs {
  private final Board board;
  private final List<Tile> tiles = new ArrayList<>();

  private record Tile(Position cell, Face face, int height) {}

  SlowProofs(Board board) {
    this.board = board;
    for (Position cell : board.tiles()) {
      List<Face> faces = board.cellAt(cell).faces();
      for (int depth = 0; depth < faces.size(); depth++) {
        tiles.add(new Tile(cell, faces.get(depth), faces.size() - depth));
      }
    }
  }

  static Claim opposite(Claim claim) {
    return claim.isTogether()
        ? Claim.apart(claim.first(), claim.second())
        : Claim.together(claim.first(), claim.second());
  }

  boolean holds(Lemma lemma, List<Lemma> earlier) {
    Set<Claim> facts = new HashSet<>(lemma.claims());
    for (int tile = 0; tile < tiles.size(); tile++) {
      for (int other = 0; other < tile; other++) {
        if (!Reference.matches(board.rules(), tiles.get(tile).face(), tiles.get(other).face())
            || tiles.get(tile).cell().equals(tiles.get(other).cell())) {
          facts.add(Claim.apart(tile, other));
        }
      }
    }
    return clash(facts, earlier) || leavesTiles(facts);
  }

  private boolean clash(Set<Claim> facts, List<Lemma> earlier) {
    for (int known = -1; known < facts.size(); ) {
      known = facts.size();
      for (int number = 0; number < tiles.size(); number++) {
        int tile = number;
        List<Integer> open = notApart(tile, facts);
        if (open.isEmpty()) {
          return true;
        }
        for (int partner : open) {
          if (open.size() == 1 || facts.contains(Claim.together(tile, partner))) {
            facts.add(Claim.together(tile, partner));
            open.stream()
                .filter(other -> other != partner)
                .forEach(other -> facts.add(Claim.apart(tile, other)));
          }
        }
      }
      for (Lemma lemma : earlier) {
        List<Claim> open = lemma.claims().stream().filter(claim -> !facts.contains(claim)).toList();
        if (open.isEmpty()) {
          return true;
        } else if (open.size() == 1) {
          facts.add(opposite(open.get(0)));
        }
      }
    }
    return facts.stream().anyMatch(fact -> facts.contains(opposite(fact)));
  }

  private List<Integer> notApart(int tile, Set<Claim> facts) {
    return IntStream.range(0, tiles.size())
        .filter(other -> other != tile && !facts.contains(Claim.apart(tile, other)))
        .boxed()
        .toList();
  }

  private boolean leavesTiles(Set<Claim> facts) {
    Board now = board;
    for (int before = -1; before != now.tileCount(); ) {
      before = now.tileCount();
      for (int number = 0; number < tiles.size(); number++) {
        Board seen = now;
        Tile tile = tiles.get(number);
        if (canBeChosen(tile, now)
            && notApart(number, facts).stream()
                .anyMatch(other -> reaches(tile, tiles.get(other), seen))) {
          now = without(tile.cell(), now);
        }
      }
    }
    return !now.isCleared();
  }

  private static boolean canBeChosen(Tile tile, Board now) {
    return Reference.canBeChosen(now, tile.cell())
        && now.cellAt(tile.cell()).faces().size() == tile.height();
  }

  private static boolean reaches(Tile tile, Tile other, Board now) {
    boolean gone = now.cellAt(other.cell()).faces().size() < other.height();
    Board marked = with(now, other.cell(), Cell.tile(other.face()));
    return (gone || canBeChosen(other, now))
        && Reference.routesFrom(marked, tile.cell()).containsKey(other.cell());
  }

  private static Board without(Position left, Board now) {
    List<Face> faces = now.cellAt(left).faces();
    Board after =
        with(
            now,
            left,
            faces.size() == 1 ? Cell.empty() : Cell.stack(faces.subList(1, faces.size())));
    for (Position at : Reshape.cells(now)) {
      Cell cell = now.cellAt(at);
      if (Math.abs(at.row() - left.row()) + Math.abs(at.col() - left.col()) == 1
          && cell.ice() > 0) {
        after = with(after, at, cell.withIce(cell.ice() - 1));
      }
    }
    return after;
  }

  private static Board with(Board board, Position at, Cell cell) {
    return board.toBuilder().cell(at.row(), at.col(), cell).build();
  }
}
