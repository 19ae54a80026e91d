/**
 * What all picture code shares: points, boxes, transforms, colours, plain rasters and the progress of long work.
 */
@NullMarked
package org.pegbar.cel;

import org.jspecify.annotations.NullMarked;
