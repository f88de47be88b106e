/** The storage behind boards. Not API. */
@NullMarked
package dev.lianliankan.core.internal.grid;

import org.jspecify.annotations.NullMarked;
