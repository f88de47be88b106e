/**
 * Text for people at a terminal: boards with their paths, lists in columns, and users' words made
 * harmless. The commands and the console game share it.
 *
 * <pre>{@code
 * BoardPicture picture = BoardPicture.of(board);
 * picture.addPath(path);
 * picture.drawOn(screen);
 * }</pre>
 */
@NullMarked
package dev.lianliankan.examples.console.screen;

import org.jspecify.annotations.NullMarked;
