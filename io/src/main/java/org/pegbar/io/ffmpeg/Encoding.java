package org.pegbar.io.ffmpeg;

import java.util.Map;

/** How a film is stored, in FFmpeg's names. */
public record Encoding(
        String container,
        String videoCodec,
        String pixelFormat,
        Map<String, String> videoOptions,
        Holds holds,
        String soundCodec) {
    /** What becomes of a frame that is the same as the one before. */
    public enum Holds {
        /** It is encoded like any other. */
        ENCODED,
        /** Every frame stands alone, so the one before is stored again. */
        COPIED,
        /** Unless the one before is one itself, it is a {@link org.pegbar.io.h264.RepeatedFrame}. */
        REPEATED
    }
}
