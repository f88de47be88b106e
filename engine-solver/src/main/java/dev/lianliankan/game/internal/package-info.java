/** What the files of a game share: their lines, their values, and safe writing. Not exported. */
@NullMarked
package dev.lianliankan.game.internal;

import org.jspecify.annotations.NullMarked;
