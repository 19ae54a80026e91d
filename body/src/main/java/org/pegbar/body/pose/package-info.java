/**
 * The body that every source is brought to: its joints, a pose of them in metres, and a take of poses.
 */
@NullMarked
package org.pegbar.body.pose;

import org.jspecify.annotations.NullMarked;
