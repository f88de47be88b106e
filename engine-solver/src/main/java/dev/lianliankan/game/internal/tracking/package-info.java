/** The ids of a level's pieces, and the changes that undo takes back. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.tracking;

import org.jspecify.annotations.NullMarked;
