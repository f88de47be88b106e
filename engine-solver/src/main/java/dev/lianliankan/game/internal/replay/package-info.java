/** Playing a recorded game again, to resume it or to check it. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.replay;

import org.jspecify.annotations.NullMarked;
