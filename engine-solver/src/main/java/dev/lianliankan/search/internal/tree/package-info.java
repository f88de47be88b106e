/** The search of positions, for rules under which one move can close another. Not API. */
@NullMarked
package dev.lianliankan.search.internal.tree;

import org.jspecify.annotations.NullMarked;
