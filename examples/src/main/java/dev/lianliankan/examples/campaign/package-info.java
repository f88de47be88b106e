/** The report on a campaign: its levels' figures, as a table and as a plot. */
@NullMarked
package dev.lianliankan.examples.campaign;

import org.jspecify.annotations.NullMarked;
