package dev.lianliankan.web.teavm;

import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.parsing.ClassRefsRenamer;

/** Gives Java's Pattern and Matcher the members of those in the subpackage {@code regex}. */
final class RegexClasses {
  private static final String JAVA = "java.util.regex.";
  private static final String OURS = "dev.lianliankan.web.teavm.regex.";
  private static final Set<String> REPLACED = Set.of(JAVA + "Pattern", JAVA + "Matcher");

  private RegexClasses() {}

  static void replace(ClassHolder type, ClassReaderSource classes) {
    if (!REPLACED.contains(type.getName())) {
      return;
    }
    ClassHolder ours =
        new ClassRefsRenamer(new ReferenceCache(), RegexClasses::inJava)
            .rename(ModelUtils.copyClass(classes.get(type.getName().replace(JAVA, OURS))));
    List.copyOf(type.getFields()).forEach(type::removeField);
    List.copyOf(type.getMethods()).forEach(type::removeMethod);
    for (FieldHolder field : ours.getFields()) {
      type.addField(ModelUtils.copyField(field));
    }
    for (MethodHolder method : ours.getMethods()) {
      type.addMethod(ModelUtils.copyMethod(method));
    }
  }

  private static String inJava(String name) {
    String renamed = name.replace(OURS, JAVA);
    return REPLACED.contains(renamed) ? renamed : name;
  }
}
