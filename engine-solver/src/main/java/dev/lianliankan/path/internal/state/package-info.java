/** The mutable positions that searches and the dealer play on. Not API. */
@NullMarked
package dev.lianliankan.path.internal.state;

import org.jspecify.annotations.NullMarked;
