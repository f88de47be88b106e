package consumer;

import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TestKitTest {
  @Property(seed = "1", tries = 100)
  boolean theKitNeedsOnlyJqwik(@ForAll(supplier = Generators.Boards.class) Board board) {
    return Lianliankan.moves(board).equals(Reference.moves(board));
  }
}
