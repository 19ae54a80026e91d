/**
 * The little of H.264 (ITU-T Rec. H.264) that Pegbar writes itself: a frame that repeats the one before. x264 spends nearly as
 * long on a held frame as on a new one, and drawn animation is mostly held frames.
 */
@NullMarked
package org.pegbar.io.h264;

import org.jspecify.annotations.NullMarked;
