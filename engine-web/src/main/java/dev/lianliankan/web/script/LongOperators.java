package dev.lianliankan.web.script;

import static dev.lianliankan.web.script.Syntax.child;
import static dev.lianliankan.web.script.Syntax.children;
import static dev.lianliankan.web.script.Syntax.find;
import static dev.lianliankan.web.script.Syntax.isCallOf;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the operations on a {@code long} as BigInt's operators, where TeaVM calls a function for
 * each. V8 turns a whole expression inside {@code BigInt.asIntN(64, ...)} into machine arithmetic,
 * but allocates a BigInt for every call that it does not inline.
 */
final class LongOperators {
  private LongOperators() {}

  static void inline(Node script) {
    for (Node zero : find(script, node -> node.matchesName("Long_ZERO") && !node.hasChildren())) {
      zero.replaceWith(literal(0));
    }
    for (Node call : find(script, Node::isCall)) {
      Node callee = child(call, 0);
      if (callee.isName() || callee.isGetProp()) {
        List<Node> parts = children(call);
        Node inlined = inlined(callee.getString(), parts.subList(1, parts.size()));
        if (inlined != null) {
          call.replaceWith(inlined);
        }
      }
    }
  }

  private static @Nullable Node inlined(String function, List<Node> operands) {
    return switch (function) {
      case "Long_and" -> wrapping(Token.BITAND, operands);
      case "Long_or" -> wrapping(Token.BITOR, operands);
      case "Long_xor" -> wrapping(Token.BITXOR, operands);
      case "Long_add" -> wrapping(Token.ADD, operands);
      case "Long_sub" -> wrapping(Token.SUB, operands);
      case "Long_mul" -> wrapping(Token.MUL, operands);
      case "Long_neg" -> wrapping(Token.NEG, operands);
      case "Long_eq" -> comparison(Token.SHEQ, operands);
      case "Long_ne" -> comparison(Token.SHNE, operands);
      case "Long_lt" -> comparison(Token.LT, operands);
      case "Long_le" -> comparison(Token.LE, operands);
      case "Long_gt" -> comparison(Token.GT, operands);
      case "Long_ge" -> comparison(Token.GE, operands);
      case "Long_fromInt" -> isConstant(operands.get(0)) ? literal(value(operands.get(0))) : null;
      case "Long_create" -> literal(value(operands.get(1)) << 32 | value(operands.get(0)));
      case "shiftLeft" -> shift(Token.LSH, "asIntN", operands);
      case "shiftRight" -> shift(Token.RSH, "asIntN", operands);
      case "shiftRightUnsigned" -> shift(Token.RSH, "asUintN", operands);
      default -> null;
    };
  }

  /** The low 64 bits of these operators depend on no higher ones, so one cut at the end will do. */
  private static Node wrapping(Token operator, List<Node> operands) {
    Node result = new Node(operator);
    operands.forEach(operand -> result.addChildToBack(uncut(operand)));
    return cut("asIntN", result);
  }

  private static Node comparison(Token operator, List<Node> operands) {
    return new Node(operator, operands.get(0).detach(), operands.get(1).detach());
  }

  /** V8 has a fast shift only for a constant count. The others stay with {@code int64.js}. */
  private static @Nullable Node shift(Token operator, String reading, List<Node> operands) {
    if (!isConstant(operands.get(1))) {
      return null;
    }
    Node count = literal(value(operands.get(1)) & 63);
    return cut("asIntN", new Node(operator, cut(reading, uncut(operands.get(0))), count));
  }

  private static Node cut(String how, Node value) {
    return IR.call(IR.getprop(IR.name("BigInt"), how), IR.number(64), value);
  }

  private static Node uncut(Node value) {
    return (isCallOf(value, "BigInt.asIntN") ? child(value, 2) : value).detach();
  }

  private static boolean isConstant(Node node) {
    return (node.isNeg() ? child(node, 0) : node).isNumber();
  }

  private static long value(Node constant) {
    return constant.isNeg() ? -value(child(constant, 0)) : (long) constant.getDouble();
  }

  private static Node literal(long value) {
    Node size = Node.newBigInt(BigInteger.valueOf(value).abs());
    return value < 0 ? IR.neg(size) : size;
  }
}
