/**
 * Vectors and rotations in three dimensions, as immutable values.
 */
@NullMarked
package org.pegbar.body.space;

import org.jspecify.annotations.NullMarked;
