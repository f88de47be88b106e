/**
 * The solver under gravity, where a move can close paths and positions must be searched. Not API.
 */
@NullMarked
package dev.lianliankan.search.internal.gravity;

import org.jspecify.annotations.NullMarked;
