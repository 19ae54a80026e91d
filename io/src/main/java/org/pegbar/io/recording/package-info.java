/**
 * Recordings made by body trackers: each kind of Kinect, and OpenPose.
 */
@NullMarked
package org.pegbar.io.recording;

import org.jspecify.annotations.NullMarked;
