/** The JMH benchmarks and their seeded inputs. A method is named as its operation is. */
@NullMarked
package dev.lianliankan.bench.jmh;

import org.jspecify.annotations.NullMarked;
