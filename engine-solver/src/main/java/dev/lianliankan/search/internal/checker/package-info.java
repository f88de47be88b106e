/**
 * The two steps by which a lemma of a proof is checked. They read the board through its public
 * methods and share no reasoning with the search, so that a fault there cannot hide here too.
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan.search.internal.checker;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
