/**
 * What a game that is being played needs beyond its rules: the clock and the lock, clicks, searches
 * and animations. Not exported.
 */
@NullMarked
package dev.lianliankan.game.internal.live;

import org.jspecify.annotations.NullMarked;
