/**
 * Motion graphs: a keyed curve seen as position, speed or acceleration, and the handles that change it in each view.
 */
@NullMarked
package org.pegbar.timing.graph;

import org.jspecify.annotations.NullMarked;
