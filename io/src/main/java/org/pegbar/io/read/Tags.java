package org.pegbar.io.read;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.pegbar.io.Orientation;

/** What the tags of a TIFF, or the EXIF tags of a JPEG, say about pixels that Image I/O hands over as stored. */
record Tags(Orientation orientation, boolean premultiplied) {
    private static final int ASSOCIATED_ALPHA = 1;

    static Tags of(Path file, String format) {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            if (format.startsWith("TIF")) {
                return read(in);
            }
            List<JPEGSegment> exif =
                    format.equals("JPEG") ? JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif") : List.of();
            if (!exif.isEmpty()) {
                InputStream tags = exif.getFirst().data();
                tags.skipNBytes(1);
                return read(new MemoryCacheImageInputStream(tags));
            }
        } catch (IOException | RuntimeException _) {
            // Damaged tags do not spoil the picture, and damage to the picture is found in reading it.
        }
        return new Tags(Orientation.UPRIGHT, false);
    }

    private static Tags read(ImageInputStream in) throws IOException {
        Directory tags = new TIFFReader().read(in);
        return new Tags(
                Orientation.ofTag(number(tags, TIFF.TAG_ORIENTATION)),
                number(tags, TIFF.TAG_EXTRA_SAMPLES) == ASSOCIATED_ALPHA);
    }

    private static int number(Directory tags, int id) {
        Entry entry = tags.getEntryById(id);
        return entry != null && entry.getValue() instanceof Number value ? value.intValue() : 0;
    }
}
