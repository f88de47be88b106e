/** Turns the results of a run into Markdown tables and SVG plots. */
@NullMarked
package dev.lianliankan.bench.report;

import org.jspecify.annotations.NullMarked;
