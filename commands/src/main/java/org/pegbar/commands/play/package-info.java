/**
 * Playback: which frame is due now, by the sound that has been heard or else by the system's timer, and scrubbing.
 */
@NullMarked
package org.pegbar.commands.play;

import org.jspecify.annotations.NullMarked;
