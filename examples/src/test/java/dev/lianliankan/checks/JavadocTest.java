package dev.lianliankan.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Doclint cannot demand comments without demanding a tag for each parameter, so this does. */
class JavadocTest {
  @ParameterizedTest
  @FieldSource("dev.lianliankan.checks.Project#EXPORTED")
  void publicTypesAndMethodsHaveCommentsAndThePackageHasAnExample(String name) throws IOException {
    Path directory =
        Stream.of("engine-core", "engine-solver")
            .map(
                module -> Project.ROOT.resolve(module + "/src/main/java/" + name.replace('.', '/')))
            .filter(candidate -> Files.exists(candidate.resolve("package-info.java")))
            .findFirst()
            .orElseThrow(() -> new AssertionError(name + " has no package-info.java"));

    assertThat(uncommented(directory)).as("without Javadoc in " + name).isEmpty();
    assertThat(directory.resolve("package-info.java")).content(UTF_8).contains("<pre>");
  }

  @Test
  void findsWhatLacksAComment(@TempDir Path directory) throws IOException {
    Files.writeString(
        directory.resolve("Sample.java"),
        """
        /** Has one. */
        public class Sample {
          public void bare() {}
          /** Has one. */ public void commented(int untagged) {}
          @Override public String toString() { return ""; }
          void hidden() {}
          public interface Nested { void implicitlyPublic(); }
        }
        """);

    assertThat(uncommented(directory))
        .containsExactly("Sample.bare", "Sample.Nested", "Sample.Nested.implicitlyPublic");
  }

  private static List<String> uncommented(Path directory) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> found = new ArrayList<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
        Stream<Path> entries = Files.list(directory)) {
      List<Path> sources = entries.filter(file -> file.toString().endsWith(".java")).toList();
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        for (Tree type : unit.getTypeDecls()) {
          collect(Trees.instance(task), new TreePath(new TreePath(unit), type), "", found);
        }
      }
    }
    return found;
  }

  private static void collect(Trees trees, TreePath path, String owner, List<String> found) {
    boolean bare = trees.getDocComment(path) == null;
    if (path.getLeaf() instanceof ClassTree type && isVisible(path, type.getModifiers())) {
      if (bare) {
        found.add(owner + type.getSimpleName());
      }
      for (Tree member : type.getMembers()) {
        collect(trees, new TreePath(path, member), owner + type.getSimpleName() + ".", found);
      }
    } else if (path.getLeaf() instanceof MethodTree method
        && bare
        && isVisible(path, method.getModifiers())
        && !inheritsComment(method)) {
      found.add(owner + method.getName());
    }
  }

  private static boolean isVisible(TreePath path, ModifiersTree modifiers) {
    Set<Modifier> flags = modifiers.getFlags();
    return path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE
        ? !flags.contains(Modifier.PRIVATE)
        : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
  }

  private static boolean inheritsComment(MethodTree method) {
    return method.getModifiers().getAnnotations().stream()
        .anyMatch(annotation -> annotation.getAnnotationType().toString().equals("Override"));
  }
}
