/**
 * The board format as the engine writes it: headers, rows of tokens and solutions. Nothing here
 * guesses. Not API.
 */
@NullMarked
package dev.lianliankan.text.internal.canonical;

import org.jspecify.annotations.NullMarked;
