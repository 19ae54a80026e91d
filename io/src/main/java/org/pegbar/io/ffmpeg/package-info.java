/**
 * Video and sound through the FFmpeg libraries, in this process. Nothing outside this package touches their pointers.
 */
@NullMarked
package org.pegbar.io.ffmpeg;

import org.jspecify.annotations.NullMarked;
