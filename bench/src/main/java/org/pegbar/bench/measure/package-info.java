/** What the benchmarks share: their clocks and statistics, and the projects that they make from scripts. */
@NullMarked
package org.pegbar.bench.measure;

import org.jspecify.annotations.NullMarked;
