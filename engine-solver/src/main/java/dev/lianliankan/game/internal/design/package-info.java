/** Designs campaigns: the curve, the board of each level, and the looks that it can reach. */
@NullMarked
package dev.lianliankan.game.internal.design;

import org.jspecify.annotations.NullMarked;
