/** Music and sound effects, synthesised when first needed. */
@NullMarked
package dev.lianliankan.examples.swing.sound;

import org.jspecify.annotations.NullMarked;
