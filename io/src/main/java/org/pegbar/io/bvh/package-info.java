/**
 * The Biovision hierarchy format: a skeleton, then one row of channel values for each frame.
 */
@NullMarked
package org.pegbar.io.bvh;

import org.jspecify.annotations.NullMarked;
