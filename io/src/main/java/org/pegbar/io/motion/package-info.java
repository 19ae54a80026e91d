/**
 * Opens takes of every format as streams of poses.
 */
@NullMarked
package org.pegbar.io.motion;

import org.jspecify.annotations.NullMarked;
