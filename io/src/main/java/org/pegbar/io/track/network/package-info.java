/** Running MediaPipe's models: their files, the squares of a picture that they are shown, and its detectors. */
@NullMarked
package org.pegbar.io.track.network;

import org.jspecify.annotations.NullMarked;
