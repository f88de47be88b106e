package dev.lianliankan.web.teavm;

import java.util.Map;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Runs inside TeaVM, and rewrites each method before it becomes JavaScript. */
@Before(JSOPlugin.class) // That plugin links the new calls to JavaScript.
public final class Rewriter implements TeaVMPlugin, ClassHolderTransformer {
  private static final Map<MethodReference, MethodReference> STAND_INS =
      Map.of(
          new MethodReference(System.class, "nanoTime", long.class),
          new MethodReference(SteadyClock.class, "nanoTime", long.class),
          new MethodReference(Double.class, "parseDouble", String.class, double.class),
          new MethodReference(Decimals.class, "parse", String.class, double.class));

  /** All text of a double is made by this call, whose result its one caller drops. */
  private static final MethodReference APPEND_DOUBLE =
      MethodReference.parse(
          "java.lang.AbstractStringBuilder.append(D)Ljava/lang/AbstractStringBuilder;");

  private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);

  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    RegexClasses.replace(type, context.getHierarchy().getClassSource());
    // Only a debugger shows the text that Java makes for a record, and its code is long.
    MethodHolder toString = type.getMethod(TO_STRING);
    if (toString != null && isMadeForRecord(type, toString)) {
      type.removeMethod(toString);
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(Rewriter::rewrite);
        }
      }
    }
  }

  /** The methods that Java writes for a record are final, and those written by hand are not. */
  private static boolean isMadeForRecord(ClassHolder type, MethodHolder method) {
    return Record.class.getName().equals(type.getParent())
        && method.hasModifier(ElementModifier.FINAL);
  }

  private static void rewrite(Instruction instruction) {
    Instruction faster = Int64Calls.faster(instruction);
    if (faster != null) {
      instruction.replace(faster);
    } else if (instruction instanceof InvokeInstruction call) {
      redirect(call);
    }
  }

  private static void redirect(InvokeInstruction call) {
    if (call.getMethod().equals(APPEND_DOUBLE)) {
      call.setMethod(
          new MethodReference(
              Decimals.class, "append", Appendable.class, double.class, void.class));
      call.setArguments(call.getInstance(), call.getArguments().get(0));
      call.setInstance(null);
      call.setReceiver(null);
    } else {
      call.setMethod(STAND_INS.getOrDefault(call.getMethod(), call.getMethod()));
    }
  }
}
