/** The component that shows a board, animates it, and reports the cells that are picked. */
@NullMarked
package dev.lianliankan.examples.swing.board;

import org.jspecify.annotations.NullMarked;
