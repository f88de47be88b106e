/**
 * What every text format shares: lines, headers, separators, quoting, limits and problems. Not API:
 * it may change in any release.
 *
 * <p>A reader takes lines from {@link TextLines}, splits them with {@link Header} or {@link
 * Separator}, and notes what is wrong in {@link Problems}. The packages below build on this one.
 */
@NullMarked
package dev.lianliankan.text.internal;

import org.jspecify.annotations.NullMarked;
