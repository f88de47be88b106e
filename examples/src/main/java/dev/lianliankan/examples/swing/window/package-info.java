/** The main window: its menu, figures, time bar and board. It shows, and decides nothing. */
@NullMarked
package dev.lianliankan.examples.swing.window;

import org.jspecify.annotations.NullMarked;
