package org.pegbar.io.ffmpeg;

import java.util.Map;

/**
 * How a film is stored, in FFmpeg's names.
 *
 * @param repeatable whether every frame stands alone, so that a held frame can be stored again without encoding it
 */
public record Encoding(
        String container,
        String videoCodec,
        String pixelFormat,
        Map<String, String> videoOptions,
        boolean repeatable,
        String soundCodec) {}
