/** Lists of primitives, packed moves and the random generator. Not API. */
@NullMarked
package dev.lianliankan.core.internal.util;

import org.jspecify.annotations.NullMarked;
