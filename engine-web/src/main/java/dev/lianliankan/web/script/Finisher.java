package dev.lianliankan.web.script;

import static com.google.common.base.Preconditions.checkState;
import static dev.lianliankan.web.script.Syntax.child;
import static dev.lianliankan.web.script.Syntax.children;
import static dev.lianliankan.web.script.Syntax.find;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.javascript.jscomp.AbstractCommandLineRunner;
import com.google.javascript.jscomp.CodePrinter;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes TeaVM's readable script faster and smaller, and minifies it with the Closure Compiler. */
public final class Finisher {
  private Finisher() {}

  /** Takes TeaVM's file, the file to write, and whether to minify. */
  public static void main(String[] args) throws IOException {
    Node script = child(parse(ClassDefinitions.RUNTIME + Files.readString(Path.of(args[0]))), 0);
    String header = extractImportsAndExports(script);
    declareOneByOne(script);
    LongOperators.inline(script);
    List<JavaClass> classes = JavaClass.extract(script);
    ClassDefinitions.write(script, classes);
    declareConstants(script);
    boolean minifying = Boolean.parseBoolean(args[2]);
    if (minifying) {
      MemberNames.shorten(script, classes);
    }
    String code = minifying ? guardLabels(minify(print(script))) : print(script);
    Files.writeString(Path.of(args[1]), header + code);
  }

  /** Closure would resolve a module's imports. So it gets a script, to which they are globals. */
  private static String extractImportsAndExports(Node script) {
    StringBuilder header = new StringBuilder();
    for (Node statement : children(script)) {
      if (statement.isImport()) {
        header.append(print(statement.detach()));
      } else if (statement.isExport()) {
        for (Node exported : children(child(statement.detach(), 0))) {
          String name = child(exported, 1).getString();
          Node value = IR.name(child(exported, 0).getString());
          header.append("export let ").append(name).append(";\n");
          script.addChildToBack(IR.exprResult(IR.assign(IR.name(name), value)));
        }
      }
    }
    return header.toString();
  }

  private static void declareOneByOne(Node script) {
    for (Node statement : children(script)) {
      if (statement.isLet()) {
        children(statement)
            .forEach(name -> new Node(Token.LET, name.detach()).insertBefore(statement));
        statement.detach();
      }
    }
  }

  /** V8 checks at every call whether a module's {@code let} still holds the same function. */
  private static void declareConstants(Node script) {
    Set<String> assigned = new HashSet<>();
    find(script, node -> NodeUtil.isAssignmentOp(node) || node.isInc() || node.isDec())
        .forEach(change -> assigned.add(child(change, 0).getQualifiedName()));
    for (Node statement : children(script)) {
      if (statement.isLet()
          && child(statement, 0).hasChildren()
          && !assigned.contains(child(statement, 0).getString())) {
        statement.setToken(Token.CONST);
      }
    }
  }

  private static String minify(String code) throws IOException {
    CompilerOptions options = options();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setWrappedOutputOptimizations(options);
    options.setAssumeGettersArePure(true);
    options.setAssumeStrictThis(true);
    Compiler compiler = new Compiler();
    Result result =
        compiler.compile(
            AbstractCommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.CUSTOM),
            List.of(SourceFile.fromCode("engine.js", code)),
            options);
    checkState(result.success, "The Closure Compiler failed: %s", result.errors);
    return compiler.toSource();
  }

  /**
   * The minifier of Vite 5 (esbuild 0.21) takes {@code label: { try { loop } catch { break label }
   * }} for a lowered {@code for await}, and moves the label onto the loop. The bundle then does not
   * load. So each such statement begins with an assignment that nothing reads.
   */
  private static String guardLabels(String code) {
    Node script = parse("let $guard;" + code);
    for (Node label : find(script, Node::isLabel)) {
      Node body = child(label, 1).detach();
      Node block = body.isBlock() ? body : IR.block(body);
      boolean guarded = block.hasChildren() && child(block, 0).isTry();
      if (guarded) {
        block.addChildToFront(IR.exprResult(IR.assign(IR.name("$guard"), IR.number(0))));
      }
      label.addChildToBack(guarded || body.isBlock() ? block : body.detach());
    }
    return new CodePrinter.Builder(script).setCompilerOptions(options()).build();
  }

  private static Node parse(String code) {
    Compiler compiler = new Compiler();
    compiler.initOptions(options());
    return requireNonNull(compiler.parse(SourceFile.fromCode("engine.js", code)));
  }

  private static String print(Node node) {
    return new CodePrinter.Builder(node).setCompilerOptions(options()).setPrettyPrint(true).build();
  }

  private static CompilerOptions options() {
    CompilerOptions options = new CompilerOptions();
    options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
    options.setOutputCharset(UTF_8);
    options.setEmitUseStrict(false);
    options.setTrustedStrings(true);
    options.setLineLengthThreshold(100_000);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    return options;
  }
}
