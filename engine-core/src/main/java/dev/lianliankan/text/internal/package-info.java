/**
 * The readers and the writer behind {@code dev.lianliankan.text}. Not API: it may change in any
 * release.
 *
 * <p>A board passes through {@link TextLines}, then {@link BoardParser}, which sorts its lines into
 * headers and rows. {@code RowCollector} cuts the rows into a {@code TokenGrid}; for pasted code
 * {@code ArrayParser} builds a tree, in which {@code ArrayChoice} finds the grid. Then {@code
 * CellDecoder} decides what each token means. A word list goes from {@link TextLines} to {@link
 * WordListParser}.
 *
 * <p>Other formats, such as campaigns, are built on the public classes alone.
 */
@NullMarked
package dev.lianliankan.text.internal;

import org.jspecify.annotations.NullMarked;
