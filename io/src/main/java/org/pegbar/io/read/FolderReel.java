package org.pegbar.io.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Raster;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Pipeline;
import org.pegbar.timing.FrameRate;

/** A list of picture files, decoded ahead on all cores within a budget of memory. A TIFF gives all its pages. */
final class FolderReel implements Reel {
    private static final long BUDGET_BYTES =
            Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);

    /** A picture that is being decoded takes its own size twice. */
    private static final long BYTES_PER_PIXEL = 2L * Integer.BYTES;

    private final List<Path> files;
    private final Pipeline<Raster> decoded = new Pipeline<>();
    private Optional<Reel> pages = Optional.empty();
    private int taken;
    private long largestBytes;

    FolderReel(List<Path> files) {
        this.files = files;
    }

    static FolderReel of(Path folder) throws FileFault {
        return new FolderReel(Pictures.inFolder(folder));
    }

    @Override
    public Optional<FrameRate> rate() {
        return Optional.empty();
    }

    @Override
    public int estimatedCount() {
        return files.size();
    }

    @Override
    public Optional<Still> next() throws FileFault {
        Optional<Still> page = pages.isPresent() ? pages.get().next() : Optional.empty();
        if (page.isPresent()) {
            return page;
        }
        closePages();
        if (taken == files.size()) {
            return Optional.empty();
        }
        decodeAhead(1);
        Path file = files.get(taken++);
        Raster raster;
        try {
            raster = decoded.take();
            pages = FileNames.extension(file).startsWith("tif") ? PageReel.ofSeveral(file) : Optional.empty();
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
        largestBytes = Math.max(largestBytes, raster.pixels().length * BYTES_PER_PIXEL);
        decodeAhead(Math.min(Pipeline.DEPTH, BUDGET_BYTES / largestBytes));
        if (pages.isPresent()) {
            return pages.get().next();
        }
        String name = FileNames.stem(file);
        int frames = taken == files.size() ? 1 : Numbering.hold(name, FileNames.stem(files.get(taken)));
        return Optional.of(new Still(name, raster, frames));
    }

    private void decodeAhead(long pictures) {
        while (decoded.size() < pictures && taken + decoded.size() < files.size()) {
            Path file = files.get(taken + decoded.size());
            decoded.add(() -> Pictures.read(file));
        }
    }

    private void closePages() throws FileFault {
        if (pages.isPresent()) {
            pages.get().close();
            pages = Optional.empty();
        }
    }

    @Override
    public void close() throws FileFault {
        decoded.close();
        closePages();
    }
}
