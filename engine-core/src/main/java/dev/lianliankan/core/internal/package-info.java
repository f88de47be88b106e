/** The storage behind boards, shared with the solver. Not API: it may change in any release. */
@NullMarked
package dev.lianliankan.core.internal;

import org.jspecify.annotations.NullMarked;
