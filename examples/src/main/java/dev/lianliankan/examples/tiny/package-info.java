/** Two games of one file each, to copy as the start of your own. */
@NullMarked
package dev.lianliankan.examples.tiny;

import org.jspecify.annotations.NullMarked;
