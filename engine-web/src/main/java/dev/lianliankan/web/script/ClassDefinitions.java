package dev.lianliankan.web.script;

import static dev.lianliankan.web.script.Syntax.call;
import static dev.lianliankan.web.script.Syntax.child;
import static dev.lianliankan.web.script.Syntax.find;
import static dev.lianliankan.web.script.Syntax.isCallOf;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Defines each class in one statement, with only what the script uses of it. TeaVM's constructors
 * call their superclass's, and its virtual methods all pass through a few wrappers. Code that so
 * many classes share is slow in every JavaScript engine, so here each class gets its own.
 */
final class ClassDefinitions {
  /** Takes the place of TeaVM's {@code $rt_metadata}. */
  static final String RUNTIME =
      """
      function $define(parent, type, members, metadata) {
        type.prototype = Object.create(parent ? parent.prototype : Object.prototype);
        Object.assign(type.prototype, members).constructor = type;
        type[$rt_meta] = $rt_newClassMetadata({ parent, ...metadata });
        return type;
      }
      """;

  /** The variables that code names, and the superclasses of those that are classes. */
  private final Set<String> used = new HashSet<>();

  /** The classes of which code has a literal, such as {@code Board.class}. */
  private final Set<String> literals = new HashSet<>();

  private ClassDefinitions() {}

  static void write(Node script, List<JavaClass> classes) {
    // This marks a class as initialized where nothing looks, and would keep the class in use.
    find(script, node -> isCallOf(node, "$rt_eraseClinit"))
        .forEach(
            mark -> mark.replaceWith(IR.arrowFunction(IR.name(""), IR.paramList(), IR.block())));
    classes.forEach(type -> type.declaration.detachChildren());
    ClassDefinitions definitions = new ClassDefinitions();
    definitions.noteUses(script, classes);
    for (JavaClass type : classes) {
      if (definitions.used.contains(type.variable)) {
        type.declaration.replaceWith(IR.let(IR.name(type.variable), definitions.define(type)));
      } else {
        type.declaration.detach();
      }
    }
  }

  private void noteUses(Node script, List<JavaClass> classes) {
    find(script, Node::isName).forEach(name -> used.add(name.getString()));
    for (Node literal : find(script, node -> isCallOf(node, "$rt_cls"))) {
      literals.add(child(literal, 1).getQualifiedName());
    }
    for (JavaClass type : classes) {
      if (used.contains(type.variable)) {
        type.lineage().forEach(above -> used.add(above.variable));
      }
    }
  }

  private Node define(JavaClass type) {
    Node parent = type.superclass == null ? IR.nullNode() : IR.name(type.superclass.variable);
    Node definition = call("$define", parent, constructor(type), members(type));
    Node metadata = metadata(type);
    if (metadata.hasChildren()) {
      definition.addChildToBack(metadata);
    }
    return definition;
  }

  private static Node constructor(JavaClass type) {
    Node body = IR.block();
    for (JavaClass owner : withDefaultsToSet(type)) {
      owner.fields.forEach(
          (field, value) ->
              body.addChildToBack(
                  IR.exprResult(IR.assign(IR.getprop(IR.thisNode(), field), value.cloneTree()))));
    }
    return IR.function(IR.name(""), IR.paramList(), body);
  }

  /**
   * All but {@code Object}; and none for a lambda, since the code that makes it sets each field.
   */
  private static List<JavaClass> withDefaultsToSet(JavaClass type) {
    List<JavaClass> lineage = type.lineage();
    return type.variable.contains("$lambda$") ? List.of() : lineage.subList(1, lineage.size());
  }

  private static Node members(JavaClass type) {
    Node members = IR.objectlit();
    // Few objects ever set the fields of Object, so all share the defaults.
    if (type.superclass == null) {
      type.fields.forEach((field, value) -> put(members, field, value));
    }
    type.methods.forEach(
        (name, wrapped) -> members.addChildToBack(IR.memberFunctionDef(name, method(wrapped))));
    return members;
  }

  /** Turns {@code $rt_wrapFunction1(code)} into {@code function(p0) { return code(this, p0); }}. */
  private static Node method(Node wrapped) {
    int count = Integer.parseInt(child(wrapped, 0).getString().replace("$rt_wrapFunction", ""));
    Node parameters = IR.paramList();
    Node call = call(child(wrapped, 1).getString(), IR.thisNode());
    for (int i = 0; i < count; i++) {
      parameters.addChildToBack(IR.name("p" + i));
      call.addChildToBack(IR.name("p" + i));
    }
    return IR.function(IR.name(""), parameters, IR.block(IR.returnNode(call)));
  }

  private Node metadata(JavaClass type) {
    Node metadata = IR.objectlit();
    Node interfaces = IR.arraylit();
    for (JavaClass implemented : type.interfaces) {
      if (used.contains(implemented.variable)) {
        interfaces.addChildToBack(IR.name(implemented.variable));
      }
    }
    if (interfaces.hasChildren()) {
      put(metadata, "superinterfaces", interfaces);
    }
    if (type.name != null && type.descendsFrom("jl_Throwable")) {
      put(metadata, "name", IR.string(type.name));
    }
    if (type.descendsFrom("jl_Enum")) {
      put(metadata, "modifiers", type.modifiers);
    }
    if (type.initializer.isFunction() && literals.contains(type.variable)) {
      put(metadata, "clinit", type.initializer);
    }
    return metadata;
  }

  private static void put(Node object, String key, Node value) {
    object.addChildToBack(IR.stringKey(key, value.cloneTree()));
  }
}
