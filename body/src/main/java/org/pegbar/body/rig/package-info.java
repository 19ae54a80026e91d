/**
 * Skeletons of any family: finding the common body's joints in one, reading poses from it, and putting results back
 * on it.
 */
@NullMarked
package org.pegbar.body.rig;

import org.jspecify.annotations.NullMarked;
