/** What the searches share: the count of work, the count of tiles, and results. Not API. */
@NullMarked
package dev.lianliankan.search.internal;

import org.jspecify.annotations.NullMarked;
