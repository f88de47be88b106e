/** The command line of {@code benchmarks.jar}. */
@NullMarked
package dev.lianliankan.bench.cli;

import org.jspecify.annotations.NullMarked;
