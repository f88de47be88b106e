/**
 * What people write today: plain code on an {@code int[][]}, with early exits and no tuning. They
 * know the open border and equal faces only.
 */
@NullMarked
package dev.lianliankan.bench.baseline;

import org.jspecify.annotations.NullMarked;
