/** Lists legal moves, by the scan that suits the board. Not API. */
@NullMarked
package dev.lianliankan.path.internal.scan;

import org.jspecify.annotations.NullMarked;
