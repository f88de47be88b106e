/** The game's dialogs. Each blocks until it is answered, and returns the answer. */
@NullMarked
package dev.lianliankan.examples.swing.dialog;

import org.jspecify.annotations.NullMarked;
