package org.pegbar.io.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Size;
import org.pegbar.io.FileFault;
import org.pegbar.io.gif.GifReader;
import org.pegbar.timing.FrameRate;

/** Pictures read one after another, in constant memory, from a still, a folder, an animated picture or a video. */
public interface Reel extends AutoCloseable {
    static Reel open(Path source) throws FileFault {
        try {
            if (Files.isDirectory(source)) {
                return FolderReel.of(source);
            }
            Optional<Reel> moving = switch (MediaKind.of(source)) {
                case PNG -> FlipbookReel.ofApng(source);
                case GIF -> Optional.of(new FlipbookReel(source, GifReader.open(source)));
                case VIDEO -> Optional.of(new VideoReel(source));
                case ANIMATED_WEBP -> Optional.of(new FlipbookReel(source, AnimatedWebp.open(source)));
                case OTHER_PICTURE -> PageReel.ofSeveral(source);
                case SVG, WEBP, HEIF -> Optional.empty();
            };
            return moving.orElseGet(() -> new FolderReel(List.of(source)));
        } catch (IOException | UncheckedIOException | IllegalArgumentException failure) {
            throw FileFault.of(source, failure);
        }
    }

    /** The rate at which the stills' frames are counted. A folder and a single picture have none of their own. */
    Optional<FrameRate> rate();

    /** How many stills there are. For a video it is a guess and may be 0, and a folder counts each of its files once. */
    int estimatedCount();

    /** The next still, until there are no more. */
    Optional<Still> next() throws FileFault;

    /** The next still as a small copy, at the size that {@code shrinking} gives for its own. */
    default Optional<Proof> nextProof(UnaryOperator<Size> shrinking) throws FileFault {
        return next().map(
                        still -> Proof.of(still, shrinking.apply(still.raster().size())));
    }

    @Override
    void close() throws FileFault;
}
