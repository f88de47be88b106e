/**
 * The parts of the text readers and writers, shared with the solver's campaigns, saves and scores.
 * Not API: it may change in any release.
 *
 * <p>A reader takes lines from {@link TextLines}, splits them with {@link Header} or {@link
 * Separator}, hands a board's lines to a {@link BoardParser}, and notes what is wrong in {@link
 * Problems}. A writer uses {@link Quoting} and {@link BoardWriter}.
 */
@NullMarked
package dev.lianliankan.text.internal;

import org.jspecify.annotations.NullMarked;
