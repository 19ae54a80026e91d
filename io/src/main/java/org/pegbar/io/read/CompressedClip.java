package org.pegbar.io.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.film.library.Filmed;
import org.pegbar.io.FileFault;
import org.pegbar.io.ffmpeg.CodedVideo;
import org.pegbar.io.project.Store;
import org.pegbar.timing.FrameRate;

/** A video as artwork that stays compressed, laid on frames just as its {@link Reel} would be. */
public record CompressedClip(List<Showing> pictures, Size size, FrameRate rate) {
    /** One picture, and for how many frames it is held. */
    public record Showing(Filmed artwork, int frames) {}

    /** Empty unless the source is a video that can be kept in this way. */
    public static Optional<CompressedClip> read(Path source, Affine placement, Store store, Progress progress)
            throws FileFault {
        return MediaKind.isVideo(source)
                ? CodedVideo.read(source, store, progress).map(video -> of(video, placement))
                : Optional.empty();
    }

    private static CompressedClip of(CodedVideo.Cut video, Affine placement) {
        FrameClock clock = new FrameClock(video.rate());
        List<Showing> pictures = new ArrayList<>();
        boolean changed = true;
        for (CodedVideo.Frame frame : video.frames()) {
            int held = clock.holdUntil(
                    frame.endSeconds(), frame.equals(video.frames().getLast()));
            changed |= !frame.repeat();
            if (!changed) {
                Showing last = pictures.removeLast();
                pictures.add(new Showing(last.artwork(), last.frames() + held));
            } else if (held > 0) {
                pictures.add(new Showing(new Filmed(frame.stretch(), frame.stamp(), placement), held));
                changed = false;
            }
        }
        return new CompressedClip(pictures, video.size(), video.rate());
    }
}
