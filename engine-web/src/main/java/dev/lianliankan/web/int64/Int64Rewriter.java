package dev.lianliankan.web.int64;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Runs inside TeaVM, and turns the slow operations on {@code long} into calls of {@link Int64}. */
@Before(JSOPlugin.class) // That plugin links the calls to JavaScript.
public final class Int64Rewriter implements TeaVMPlugin, ClassHolderTransformer {
  private static final Set<String> BIT_COUNTS =
      Set.of("numberOfTrailingZeros", "numberOfLeadingZeros", "bitCount");

  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction slow : block) {
            Instruction fast = faster(slow);
            if (fast != null) {
              slow.replace(fast);
            }
          }
        }
      }
    }
  }

  private static @Nullable Instruction faster(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.LONG) {
      return switch (binary.getOperation()) {
        case SHIFT_LEFT -> shift("shiftLeft", binary);
        case SHIFT_RIGHT -> shift("shiftRight", binary);
        case SHIFT_RIGHT_UNSIGNED -> shift("shiftRightUnsigned", binary);
        default -> null;
      };
    }
    if (instruction instanceof CastNumberInstruction cast) {
      return switch (cast.getSourceType() + " to " + cast.getTargetType()) {
        case "INT to LONG" -> call("fromInt(I)J", cast.getReceiver(), cast.getValue());
        case "LONG to INT" -> call("toInt(J)I", cast.getReceiver(), cast.getValue());
        default -> null;
      };
    }
    if (instruction instanceof InvokeInstruction invoke
        && invoke.getMethod().getClassName().equals(Long.class.getName())
        && BIT_COUNTS.contains(invoke.getMethod().getName())) {
      String signature = invoke.getMethod().getDescriptor().toString();
      return call(signature, invoke.getReceiver(), invoke.getArguments().get(0));
    }
    return null;
  }

  private static Instruction shift(String name, BinaryInstruction shift) {
    return call(
        name + "(JI)J", shift.getReceiver(), shift.getFirstOperand(), shift.getSecondOperand());
  }

  private static Instruction call(String signature, Variable result, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(MethodReference.parse(Int64.class.getName() + "." + signature));
    call.setArguments(arguments);
    call.setReceiver(result);
    return call;
  }
}
