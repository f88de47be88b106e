/** The relaxed game that guides and prunes the search over pairings. Not API. */
@NullMarked
package dev.lianliankan.search.internal.pairing.relaxation;

import org.jspecify.annotations.NullMarked;
