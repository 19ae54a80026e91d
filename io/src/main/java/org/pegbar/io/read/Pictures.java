package org.pegbar.io.read;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Raster;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.ffmpeg.Video;
import org.pegbar.io.heif.HeifPicture;
import org.pegbar.io.png.PngReader;

/** Reads single pictures. */
public final class Pictures {
    /** The extensions of picture files, in lower case. */
    public static final Set<String> EXTENSIONS = MediaKind.PICTURE_EXTENSIONS;

    /** The extensions of the video files that a {@link Reel} reads. */
    public static final Set<String> VIDEO_EXTENSIONS = MediaKind.VIDEO_EXTENSIONS;

    private Pictures() {}

    /** A still, or the first picture of anything else that a {@link Reel} reads. */
    public static Raster read(Path file) throws FileFault {
        return read(file, Integer.MAX_VALUE);
    }

    /** The same for a caller to whom so many pixels a side are enough. A larger photograph may come smaller, and sooner. */
    public static Raster read(Path file, int enoughPx) throws FileFault {
        try {
            if (Files.isDirectory(file)) {
                return read(inFolder(file).getFirst(), enoughPx);
            }
            return switch (MediaKind.of(file)) {
                case PNG -> png(file);
                case SVG -> Svg.read(file);
                case HEIF -> HeifPicture.read(file);
                case WEBP -> webp(file);
                case OTHER_PICTURE -> Bitmaps.read(file, enoughPx);
                case GIF, ANIMATED_WEBP, VIDEO -> first(file);
            };
        } catch (IOException | UncheckedIOException | IllegalArgumentException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** A PNG that is part of another file. A failure does not name the file. */
    public static Raster readPng(InputStream in) throws IOException {
        try {
            return PngReader.read(new BufferedInputStream(in));
        } catch (IllegalArgumentException refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    /** An SVG that is part of another file. A failure does not name the file. */
    public static Raster readSvg(InputStream in) throws IOException {
        return Svg.read(in);
    }

    /** The pictures in a folder, in natural order, without hidden and stray files. There is at least one. */
    public static List<Path> inFolder(Path folder) throws FileFault {
        try (Stream<Path> files = Files.list(Sources.note(folder))) {
            List<Path> all = files.filter(file -> !FileNames.name(file).startsWith(".") && !Files.isDirectory(file))
                    .sorted(Comparator.comparing(FileNames::name, Numbering::compare))
                    .toList();
            List<Path> pictures = all.stream()
                    .filter(file -> EXTENSIONS.contains(FileNames.extension(file)))
                    .toList();
            requireNoneLeftOut(all, pictures);
            if (pictures.isEmpty()) {
                throw new FileFault(folder, "there are no pictures in this folder");
            }
            // They may be read on other threads.
            pictures.forEach(Sources::note);
            return pictures;
        } catch (IOException | UncheckedIOException failure) {
            throw FileFault.of(folder, failure);
        }
    }

    /** A camera's raw file beside its JPEG is the same picture. */
    private static void requireNoneLeftOut(List<Path> all, List<Path> pictures) throws FileFault {
        Set<String> read = pictures.stream().map(FileNames::stem).collect(Collectors.toSet());
        for (Path file : all) {
            if (MediaKind.UNREAD_EXTENSIONS.contains(FileNames.extension(file))
                    && !read.contains(FileNames.stem(file))) {
                throw new FileFault(
                        file,
                        "a kind of picture that Pegbar does not read; save it as PNG or JPEG, or move it out of the folder");
            }
        }
    }

    private static Raster png(Path file) throws IOException {
        try (InputStream in = Sources.open(file)) {
            return readPng(in);
        }
    }

    /** FFmpeg's decoder is exact, where Image I/O's is several levels out on lossy pictures. */
    private static Raster webp(Path file) throws IOException {
        Riff.requireWhole(file);
        try (Video video = Video.open(file)) {
            if (!video.next()) {
                throw new EOFException();
            }
            return video.raster(video.size());
        }
    }

    private static Raster first(Path file) throws FileFault {
        try (Reel reel = Reel.open(file)) {
            return reel.next().orElseThrow().raster();
        }
    }
}
