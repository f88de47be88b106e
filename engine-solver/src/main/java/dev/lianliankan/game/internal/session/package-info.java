/** The state of a game, and what each action needs and does. Not exported. */
@NullMarked
package dev.lianliankan.game.internal.session;

import org.jspecify.annotations.NullMarked;
