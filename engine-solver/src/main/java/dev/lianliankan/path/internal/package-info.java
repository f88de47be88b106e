/**
 * Path finding on mutable cells, shared with the search and the dealer. Not API.
 *
 * <p>A <em>cell</em> and a <em>packed move</em> are as in {@code MoveList}. A <em>line</em> and a
 * <em>bit</em> are coordinates in the grid's bit lines, which count the ring and so are one higher.
 */
@NullMarked
package dev.lianliankan.path.internal;

import org.jspecify.annotations.NullMarked;
