/** Writing files safely. Nothing else in a game touches the file system by itself. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.store;

import org.jspecify.annotations.NullMarked;
