/**
 * Reads a board in any form that people bring: spreadsheet exports, compact rows, titles, arrays
 * pasted from code. {@link BoardParser} is the way in. Not API.
 */
@NullMarked
package dev.lianliankan.text.internal.lenient;

import org.jspecify.annotations.NullMarked;
