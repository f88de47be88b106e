package dev.lianliankan.web.script;

import static dev.lianliankan.web.script.Syntax.find;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.javascript.rhino.Node;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Gives each field and virtual method the first short name that is free in every class that has it.
 * TeaVM's own names are all different, and thousands of different names compress badly.
 */
final class MemberNames {
  private static final int LETTERS = 26;

  private MemberNames() {}

  static void shorten(Node script, List<JavaClass> classes) {
    Map<String, String> names = new HashMap<>();
    names.putAll(choose(classes, type -> type.fields, 'a'));
    names.putAll(choose(classes, type -> type.methods, 'A'));
    for (Node use :
        find(script, n -> n.isGetProp() || n.isStringKey() || n.isMemberFunctionDef())) {
      use.setString(names.getOrDefault(use.getString(), use.getString()));
    }
  }

  private static Map<String, String> choose(
      List<JavaClass> classes, Function<JavaClass, Map<String, Node>> members, char firstLetter) {
    // For each member, the names taken in each class that has it.
    SetMultimap<String, JavaClass> holders = LinkedHashMultimap.create();
    for (JavaClass type : classes) {
      for (JavaClass owner : type.lineage()) {
        members.apply(owner).keySet().forEach(member -> holders.put(member, type));
      }
    }
    Map<JavaClass, BitSet> taken = new HashMap<>();
    classes.forEach(type -> taken.put(type, new BitSet()));
    Map<String, String> names = new HashMap<>();
    for (String member : holders.keySet()) {
      List<BitSet> inHolders = holders.get(member).stream().map(taken::get).toList();
      BitSet inAny = new BitSet();
      inHolders.forEach(inAny::or);
      int free = inAny.nextClearBit(0);
      inHolders.forEach(inHolder -> inHolder.set(free));
      char letter = (char) (firstLetter + free % LETTERS);
      names.put(member, letter + (free < LETTERS ? "" : String.valueOf(free / LETTERS)));
    }
    return names;
  }
}
