/** Colours, fonts and the two languages. */
@NullMarked
package dev.lianliankan.examples.swing.look;

import org.jspecify.annotations.NullMarked;
