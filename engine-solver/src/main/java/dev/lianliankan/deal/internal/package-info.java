/** What the public types of dealing and the two dealers pass to each other. Not API. */
@NullMarked
package dev.lianliankan.deal.internal;

import org.jspecify.annotations.NullMarked;
