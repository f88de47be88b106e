/** Chooses the cases of a run, has JMH measure them, and keeps the results. */
@NullMarked
package dev.lianliankan.bench.run;

import org.jspecify.annotations.NullMarked;
