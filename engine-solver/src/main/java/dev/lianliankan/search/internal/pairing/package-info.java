/**
 * The exact solver without gravity and sliding. Not API.
 *
 * <p>Removing tiles never blocks a path, so once it is settled which tile leaves with which,
 * playing greedily is exact. The search is therefore over pairings, not over move orders.
 */
@NullMarked
package dev.lianliankan.search.internal.pairing;

import org.jspecify.annotations.NullMarked;
