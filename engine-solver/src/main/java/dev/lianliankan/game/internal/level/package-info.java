/** What levels and campaigns are made of, and the built-in ones. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.level;

import org.jspecify.annotations.NullMarked;
