package dev.lianliankan.web.script;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reads and builds the Closure Compiler's syntax trees. */
final class Syntax {
  private Syntax() {}

  /** Returns the matching nodes, each after those inside it. The caller may change the tree. */
  static List<Node> find(Node root, Predicate<Node> wanted) {
    List<Node> found = new ArrayList<>();
    NodeUtil.visitPostOrder(
        root,
        node -> {
          if (wanted.test(node)) {
            found.add(node);
          }
        });
    return found;
  }

  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  static Node child(Node parent, int index) {
    return requireNonNull(parent.getChildAtIndex(index));
  }

  static Node parent(Node child) {
    return requireNonNull(child.getParent());
  }

  static boolean isCallOf(Node node, String function) {
    return node.isCall() && child(node, 0).matchesQualifiedName(function);
  }

  static Node call(String function, Node... arguments) {
    Node call = IR.call(IR.name(function), arguments);
    call.putBooleanProp(Node.FREE_CALL, true);
    return call;
  }

  /** Stops the build if a new version of TeaVM writes what these steps do not know. */
  static void expect(boolean holds, String expected) {
    checkState(holds, "TeaVM's script should have %s.", expected);
  }
}
