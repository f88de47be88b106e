/** The text of campaigns, saves and score tables. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.format;

import org.jspecify.annotations.NullMarked;
