/** Every feature, timed on a generated input and on one ten times its size, to find work that grows faster than its input. */
@NullMarked
package org.pegbar.bench.features;

import org.jspecify.annotations.NullMarked;
