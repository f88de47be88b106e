/**
 * Faster {@code long}s. TeaVM keeps one in a BigInt, which JavaScript engines add and mask quickly
 * but shift and convert slowly, and the bitboards do little else.
 */
@NullMarked
package dev.lianliankan.web.int64;

import org.jspecify.annotations.NullMarked;
