package org.pegbar.io.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.cel.Raster;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.timing.FrameRate;

/** The pages of a TIFF, a frame each. */
final class PageReel implements Reel {
    private final Path file;
    private final Bitmaps pages;
    private int taken;

    private PageReel(Path file, Bitmaps pages) {
        this.file = file;
        this.pages = pages;
    }

    /** Empty unless the file is a TIFF of several pages. */
    static Optional<Reel> ofSeveral(Path file) throws IOException {
        return ImageTags.ofTiff(file).size() > 1
                ? Optional.of(new PageReel(file, Bitmaps.open(file)))
                : Optional.empty();
    }

    @Override
    public Optional<FrameRate> rate() {
        return Optional.empty();
    }

    @Override
    public int estimatedCount() {
        return pages.count();
    }

    @Override
    public Optional<Still> next() throws FileFault {
        if (taken == pages.count()) {
            return Optional.empty();
        }
        try {
            Raster raster = pages.page(taken++, Integer.MAX_VALUE);
            return Optional.of(new Still(FileNames.stem(file) + "-" + taken, raster, 1));
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    @Override
    public void close() throws FileFault {
        try {
            pages.close();
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }
}
