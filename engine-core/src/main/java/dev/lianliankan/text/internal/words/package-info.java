/** Reads word lists. {@link WordListParser} is the way in. Not API. */
@NullMarked
package dev.lianliankan.text.internal.words;

import org.jspecify.annotations.NullMarked;
