/**
 * <strong>Frozen.</strong> The plain deals and random games that a seed gives. The first dealer,
 * win rates and surveys rest on them, so their results may never change. Not API.
 */
@NullMarked
package dev.lianliankan.internal.frozen.games;

import org.jspecify.annotations.NullMarked;
