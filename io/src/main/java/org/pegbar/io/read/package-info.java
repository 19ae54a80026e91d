/**
 * Reading pictures, sequences of them, and sound. Files are known by their content where it tells, and everything
 * comes out as premultiplied sRGB or 48 kHz stereo.
 */
@NullMarked
package org.pegbar.io.read;

import org.jspecify.annotations.NullMarked;
