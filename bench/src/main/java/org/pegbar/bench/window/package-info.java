/**
 * Benchmarks of animating in the studio's own window. They need a display, which may be a virtual one.
 */
@NullMarked
package org.pegbar.bench.window;

import org.jspecify.annotations.NullMarked;
