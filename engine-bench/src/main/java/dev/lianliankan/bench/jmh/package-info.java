/** The JMH benchmark, what it runs for each operation, and the seeded inputs. */
@NullMarked
package dev.lianliankan.bench.jmh;

import org.jspecify.annotations.NullMarked;
