package org.pegbar.io.read;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.pegbar.io.Orientation;

/**
 * What the tags of a TIFF, or the EXIF tags of a JPEG, say about pixels that Image I/O hands over as stored. Damaged
 * tags do not spoil a picture, and damage to the picture is found in reading it.
 *
 * @param image which of the file's images they are about
 */
record ImageTags(int image, Orientation orientation, boolean premultiplied) {
    static final ImageTags NONE = new ImageTags(0, Orientation.UPRIGHT, false);

    private static final int ASSOCIATED_ALPHA = 1;
    private static final int THUMBNAIL_OR_MASK = 1 | 4;

    /** The tags of each page; none if the file is no TIFF. */
    static List<ImageTags> ofTiff(Path file) throws EOFException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            requireAllImages(in);
            in.seek(0);
            CompoundDirectory images = (CompoundDirectory) new TIFFReader().read(in);
            return IntStream.range(0, images.directoryCount())
                    .filter(image ->
                            (number(images.getDirectory(image), TIFF.TAG_SUBFILE_TYPE) & THUMBNAIL_OR_MASK) == 0)
                    .mapToObj(image -> of(image, images.getDirectory(image)))
                    .toList();
        } catch (EOFException cutOff) {
            throw cutOff;
        } catch (IOException | RuntimeException _) {
            return List.of();
        }
    }

    /** Each image's tags end with where the next one's are. The library stops without a word if that is past the end. */
    private static void requireAllImages(ImageInputStream in) throws IOException {
        int order = in.readUnsignedShort();
        if (order != TIFF.BYTE_ORDER_MARK_BIG_ENDIAN && order != TIFF.BYTE_ORDER_MARK_LITTLE_ENDIAN) {
            throw new IOException("not a TIFF");
        }
        in.setByteOrder(order == TIFF.BYTE_ORDER_MARK_BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        boolean big = in.readUnsignedShort() == TIFF.BIGTIFF_MAGIC;
        in.seek(big ? 8 : 4);
        Set<Long> seen = new HashSet<>();
        for (long at = offset(in, big); at != 0 && seen.add(at); at = offset(in, big)) {
            in.seek(at);
            in.skipBytes(big ? 20 * in.readLong() : 12L * in.readUnsignedShort());
        }
    }

    private static long offset(ImageInputStream in, boolean big) throws IOException {
        return big ? in.readLong() : in.readUnsignedInt();
    }

    static ImageTags ofJpeg(Path file) {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            List<JPEGSegment> exif = JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif");
            if (exif.isEmpty()) {
                return NONE;
            }
            InputStream tags = exif.getFirst().data();
            tags.skipNBytes(1);
            return new ImageTags(0, Orientation.ofExif(tags.readAllBytes()), false);
        } catch (IOException | RuntimeException _) {
            return NONE;
        }
    }

    private static ImageTags of(int image, Directory tags) {
        return new ImageTags(
                image,
                Orientation.ofTag(number(tags, TIFF.TAG_ORIENTATION)),
                number(tags, TIFF.TAG_EXTRA_SAMPLES) == ASSOCIATED_ALPHA);
    }

    private static int number(Directory tags, int id) {
        Entry entry = tags.getEntryById(id);
        return entry != null && entry.getValue() instanceof Number value ? value.intValue() : 0;
    }
}
