/**
 * Finds a person's body, face and hands in pictures, on the CPU and with no network: MediaPipe's two pose models under TensorFlow
 * Lite.
 */
@NullMarked
package org.pegbar.io.track;

import org.jspecify.annotations.NullMarked;
