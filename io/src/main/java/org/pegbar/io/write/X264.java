package org.pegbar.io.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.ffmpeg.Encoding;

/**
 * Chooses x264's settings. They depend on the footage, so pieces that are to be joined without encoding them again must
 * all take the settings of the whole film.
 */
final class X264 {
    private static final int GLIMPSES = 5;

    /** Frames this far apart differ wherever something moves on twos. */
    private static final int FRAMES_APART = 2;

    /**
     * Cels slide as wholes, so searching finely for how each corner of a block moves finds little. Leaving that out saves
     * two fifths of the default preset's time, for a tenth of a decibel and a file a sixth larger.
     */
    private static final String PLAIN_SEARCH =
            "me=dia:subme=1:chroma-me=0:partitions=i8x8,i4x4:b-adapt=0:weightp=0:weightb=0";

    /** In a held shot the blocks are still divided, because what moves is drawn afresh. This saves a seventh of the time. */
    private static final String HELD_SEARCH = "me=dia:subme=1:chroma-me=0:rc-lookahead=3";

    private X264() {}

    static Encoding encoding(Footage film, ExportOptions options) {
        // At 0, x264 turns to a lossless profile that few players have.
        int crf = Math.max(1, options.crf());
        int effort = ExportOptions.PRESETS.indexOf(options.preset());
        boolean held = effort < ExportOptions.PRESETS.indexOf("medium") && isMostlyHeld(film);
        List<String> more = new ArrayList<>(List.of(threads(held)));
        if (held) {
            // x264 heeds what did not change only in frames that it predicts, unweighted, from the one just before.
            more.add("bframes=0:weightp=0");
        }
        if (options.preset().equals("veryfast")) {
            more.add(held ? HELD_SEARCH : PLAIN_SEARCH);
        }
        if (effort == 0) {
            more.add(hurried(crf));
        }
        Map<String, String> settings = Map.of(
                "preset", options.preset(),
                "crf", Integer.toString(crf),
                "mb_info", "1",
                "x264-params", String.join(":", more));
        return new Encoding(
                "mp4", "libx264", "yuv420p", settings, held ? Encoding.Holds.REPEATED : Encoding.Holds.ENCODED, "aac");
    }

    /** Settings in words, less those that only follow the machine. */
    static String withoutThreads(String settings) {
        return settings.replaceAll("(lookahead-threads|sync-lookahead|threads)=\\w+:?", "");
    }

    /** Whether less than half of the picture moves, judged by the keys of a few frames. Nothing is drawn. */
    static boolean isMostlyHeld(Footage film) {
        int starts = film.frames() - FRAMES_APART;
        int glimpses = Math.min(GLIMPSES, starts);
        long lead = 0;
        for (int glimpse = 0; glimpse < glimpses; glimpse++) {
            int first = (int) ((2L * glimpse + 1) * starts / (2L * glimpses));
            long[] before = film.picture(first).keys();
            long[] after = film.picture(first + FRAMES_APART).keys();
            for (int block = 0; block < before.length; block++) {
                lead += before[block] == after[block] ? 1 : -1;
            }
        }
        return lead > 0;
    }

    /**
     * At its fastest, x264 spends a quarter of its time judging how many bits each frame deserves. A fixed quantiser
     * saves more than enough of that for proper entropy coding and smoothing, and the file is half the size.
     */
    private static String hurried(int crf) {
        return "qp=" + Math.min(ExportOptions.WORST_CRF, crf + 3) + ":cabac=1:deblock=0,0";
    }

    /**
     * On two cores x264 starts so few threads that, sharing them with the renderer, they often all wait. Each one more
     * costs memory that must be cleared, which held frames are too little work to pay for.
     */
    private static String threads(boolean held) {
        if (Runtime.getRuntime().availableProcessors() > 2) {
            return "threads=auto";
        }
        return held
                ? "threads=3:lookahead-threads=1:sync-lookahead=2"
                : "threads=4:lookahead-threads=1:sync-lookahead=4";
    }
}
