/**
 * Reading pictures, sequences of them, and sound. Files are known by their content where it tells, and everything
 * comes out as premultiplied sRGB or 48 kHz stereo.
 *
 * <p>Libraries decode JPEG, TIFF, TGA, BMP, SVG, WebP and video. Only the container of an animated WebP is read here,
 * because FFmpeg reads stills alone, and TwelveMonkeys' decoder is slower. Seventeen drawings take it 211 ms in a new
 * process and 58 ms the fourth time, against 140 and 16 ms here.
 */
@NullMarked
package org.pegbar.io.read;

import org.jspecify.annotations.NullMarked;
