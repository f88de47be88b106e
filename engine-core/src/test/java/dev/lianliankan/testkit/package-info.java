/**
 * A kit for testing code that plays Lianliankan: the rules written slowly and obviously ({@link
 * dev.lianliankan.testkit.Reference}), jqwik generators that shrink to a tiny board ({@link
 * dev.lianliankan.testkit.Generators}), {@link dev.lianliankan.testkit.Coverage} checks, and boards
 * {@link dev.lianliankan.testkit.Drawn} as text. It takes and returns the values of {@code
 * dev.lianliankan.core}, and shares no logic with the engine. It needs jqwik on the class path.
 *
 * <pre>
 * &#64;Property
 * boolean myGameFindsEveryMove(&#64;ForAll(supplier = Generators.Boards.class) Board board) {
 *   Coverage.requireWalls(board);
 *   return MyGame.moves(board).equals(Reference.moves(board));
 * }
 * </pre>
 */
@NullMarked
package dev.lianliankan.testkit;

import org.jspecify.annotations.NullMarked;
