/** What a move does to a grid, and the traits that allow a fast path. Not API. */
@NullMarked
package dev.lianliankan.core.internal.rules;

import org.jspecify.annotations.NullMarked;
