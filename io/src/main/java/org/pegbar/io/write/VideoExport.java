package org.pegbar.io.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.pegbar.cel.Box;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.Cores;
import org.pegbar.io.FileFault;
import org.pegbar.io.Pipeline;
import org.pegbar.io.Staging;
import org.pegbar.io.ffmpeg.Encoding;
import org.pegbar.io.ffmpeg.Movie;
import org.pegbar.timing.Refusal;

/** Footage on its way into a video file. */
record VideoExport(Footage footage, Encoding encoding, YuvFrame frame) {
    private static final int LONGEST_SIDE = 16_384;

    /** VP9's quality scale runs to 63, and looks like x264's about this many steps higher. */
    private static final int VP9_CRF_OFFSET = 6;

    static VideoExport mp4(Footage footage, ExportOptions options) {
        return new VideoExport(footage, X264.encoding(footage, options), new Yuv420(checkedSize(footage), true, false));
    }

    static VideoExport webm(Footage footage, ExportOptions options) {
        int effort = ExportOptions.PRESETS.indexOf(options.preset());
        boolean quick = effort < ExportOptions.PRESETS.indexOf("fast");
        Map<String, String> settings = Map.of(
                "crf",
                Integer.toString(options.crf() + VP9_CRF_OFFSET),
                "b",
                "0",
                "deadline",
                quick ? "realtime" : "good",
                "cpu-used",
                Integer.toString(ExportOptions.PRESETS.size() - 1 - effort),
                "row-mt",
                "1");
        boolean alpha = !footage.opaque();
        return new VideoExport(
                footage,
                new Encoding(
                        "webm",
                        "libvpx-vp9",
                        alpha ? "yuva420p" : "yuv420p",
                        settings,
                        Encoding.Holds.ENCODED,
                        "libopus"),
                new Yuv420(checkedSize(footage), false, alpha));
    }

    static VideoExport proRes(Footage footage) {
        Map<String, String> settings = Map.of("profile", "4", "vendor", "apl0");
        // The faster of FFmpeg's two encoders takes only even widths.
        String codec = footage.size().width() % 2 == 0 ? "prores_aw" : "prores_ks";
        return new VideoExport(
                footage,
                new Encoding("mov", codec, "yuva444p10le", settings, Encoding.Holds.COPIED, "pcm_s16le"),
                new Yuv444(checkedSize(footage)));
    }

    private static Size checkedSize(Footage footage) {
        Size size = footage.size();
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new Refusal(size + " is over the limit of " + LONGEST_SIDE + " pixels a side for video");
        }
        return size;
    }

    /** Starts the file that frames are shot into. */
    @FunctionalInterface
    interface Opening {
        Movie open(Path file, Encoding encoding, Footage footage, Size size) throws IOException;
    }

    void write(Path file, Progress progress) throws FileFault {
        write(file, Movie::create, progress);
    }

    void write(Path file, Opening opening, Progress progress) throws FileFault {
        Staging.write(file, staged -> {
            long[] shown = new long[footage.picture(0).blocks()];
            // Each frame is drawn while the one before is encoded, and the first while FFmpeg loads.
            try (Pipeline<List<Box>> drawing = new Pipeline<>()) {
                drawing.add(() -> convertChanges(footage.picture(0), shown));
                try (Movie movie = opening.open(staged, encoding, footage, frame.size())) {
                    for (int done = 1; done <= footage.frames(); done++) {
                        List<Box> changed = drawing.take();
                        if (!changed.isEmpty()) {
                            movie.show(frame.planes(), changed);
                        }
                        int next = done;
                        if (next < footage.frames()) {
                            drawing.add(() -> convertChanges(footage.picture(next), shown));
                        }
                        movie.shoot();
                        progress.reached(done, footage.frames());
                    }
                    movie.finish();
                }
            }
        });
    }

    private List<Box> convertChanges(Picture picture, long[] shown) {
        Queue<Box> changed = new ConcurrentLinkedQueue<>();
        int across = picture.blocksAcross();
        Cores.share(picture.blocksDown(), row -> {
            YuvFrame.Desk desk = YuvFrame.DESK.get();
            for (int block = row * across; block < (row + 1) * across; block++) {
                Patch patch = picture.patch(block);
                long key = patch.key();
                if (key != shown[block]) {
                    shown[block] = key;
                    changed.add(picture.box(block));
                    patch.draw(desk.pixels);
                    frame.convert(desk, picture.box(block), footage.opaque() || patch.opaque());
                }
            }
        });
        return List.copyOf(changed);
    }
}
