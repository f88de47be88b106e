/** Which cells a path joins, and which moves are legal. Not API. */
@NullMarked
package dev.lianliankan.path.internal.link;

import org.jspecify.annotations.NullMarked;
