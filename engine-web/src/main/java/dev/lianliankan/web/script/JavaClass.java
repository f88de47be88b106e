package dev.lianliankan.web.script;

import static dev.lianliankan.web.script.Syntax.child;
import static dev.lianliankan.web.script.Syntax.children;
import static dev.lianliankan.web.script.Syntax.expect;
import static dev.lianliankan.web.script.Syntax.find;
import static dev.lianliankan.web.script.Syntax.isCallOf;
import static dev.lianliankan.web.script.Syntax.parent;
import static java.util.Objects.requireNonNull;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Java class, gathered from its constructor and its row in TeaVM's table of classes. */
final class JavaClass {
  final String variable;

  /** The statement that declares the variable. */
  final Node declaration;

  final @Nullable String name;
  final @Nullable JavaClass superclass;

  /** All that it implements, but for what it has from its superclass. */
  final Set<JavaClass> interfaces = new LinkedHashSet<>();

  final Node modifiers;
  final Node initializer;

  /** The default value of each field that it adds. */
  final Map<String, Node> fields = new LinkedHashMap<>();

  /** For each virtual method that it adds or overrides, a call {@code $rt_wrapFunction2(code)}. */
  final Map<String, Node> methods = new LinkedHashMap<>();

  /** Takes the table out of the script. A class comes after its superclass and its interfaces. */
  static List<JavaClass> extract(Node script) {
    Map<String, Node> declarations = new HashMap<>();
    for (Node statement : children(script)) {
      if (statement.isFunction() || statement.isLet()) {
        declarations.put(child(statement, 0).getString(), statement);
      }
    }
    Map<String, JavaClass> classes = new LinkedHashMap<>();
    for (Node table : find(script, node -> isCallOf(node, "$rt_metadata"))) {
      for (Iterator<Node> row = children(child(table, 1)).iterator(); row.hasNext(); ) {
        String variable = row.next().getString();
        classes.put(
            variable, new JavaClass(requireNonNull(declarations.get(variable)), row, classes));
      }
      parent(table).detach();
    }
    find(script, node -> isCallOf(node, "$rt_packages")).forEach(call -> parent(call).detach());
    return new ArrayList<>(classes.values());
  }

  /** Reads the rest of a row, in which 0 stands for nothing. */
  private JavaClass(Node declaration, Iterator<Node> row, Map<String, JavaClass> earlier) {
    this.declaration = declaration;
    variable = child(declaration, 0).getString();
    Node simpleName = row.next();
    name = simpleName.isStringLit() ? simpleName.getString() : null;
    if (name != null) {
      row.next(); // its package
    }
    Node extended = row.next();
    superclass = extended.isName() ? requireNonNull(earlier.get(extended.getString())) : null;
    for (Node implemented : children(row.next())) {
      JavaClass type = requireNonNull(earlier.get(implemented.getString()));
      interfaces.add(type);
      interfaces.addAll(type.interfaces);
    }
    modifiers = row.next();
    expect(row.next().isNumber(), "no use for the classes that enclose others");
    initializer = row.next();
    for (Iterator<Node> pairs = children(row.next()).iterator(); pairs.hasNext(); ) {
      methods.put(pairs.next().getString(), pairs.next());
    }
    for (Node assignment : find(declaration, Node::isAssign)) {
      fields.put(child(assignment, 0).getString(), child(assignment, 1));
    }
  }

  boolean descendsFrom(String ancestor) {
    return lineage().stream().anyMatch(type -> type.variable.equals(ancestor));
  }

  /** Returns its superclasses from {@code Object} down, and then itself. */
  List<JavaClass> lineage() {
    List<JavaClass> lineage = superclass == null ? new ArrayList<>() : superclass.lineage();
    lineage.add(this);
    return lineage;
  }
}
