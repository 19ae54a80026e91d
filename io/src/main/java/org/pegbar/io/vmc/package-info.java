/**
 * The Virtual Motion Capture protocol: an avatar's bones, sent live as OSC messages over UDP.
 */
@NullMarked
package org.pegbar.io.vmc;

import org.jspecify.annotations.NullMarked;
