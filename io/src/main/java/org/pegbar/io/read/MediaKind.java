package org.pegbar.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.gif.GifReader;
import org.pegbar.io.png.PngReader;

/** Which reader a file needs. */
enum MediaKind {
    PNG,
    GIF,
    SVG,
    WEBP,
    ANIMATED_WEBP,
    HEIF,
    OTHER_PICTURE,
    VIDEO;

    static final Set<String> PICTURE_EXTENSIONS = Set.of(
            "png", "apng", "gif", "jpg", "jpeg", "jpe", "jfif", "tif", "tiff", "tga", "bmp", "webp", "svg", "svgz",
            "heic", "heif", "hif", "avif");

    static final Set<String> VIDEO_EXTENSIONS = Set.of(
            "mp4", "m4v", "mov", "webm", "mkv", "avi", "mpg", "mpeg", "ts", "mts", "m2ts", "flv", "ogv", "wmv", "mxf",
            "3gp", "dv", "y4m");

    /** Pictures that are not read. In a folder they are refused by name, since passing over one would lose a drawing. */
    static final Set<String> UNREAD_EXTENSIONS =
            Set.of("jxl", "jp2", "exr", "dpx", "qoi", "dng", "cr2", "cr3", "nef", "arw", "raf", "orf", "rw2");

    /** The brands with which a still HEIC or AVIF starts, and those of the moving ones. */
    private static final Pattern STILL_BRAND = Pattern.compile("(?s).{4}ftyp(hei[cxms]|mif[12]|avif).*");

    private static final Pattern MOVING_BRAND = Pattern.compile("(?s).{4}ftyp(hev[cx]|msf1|avis).*");

    private static final int SIGNATURE_BYTES = 32;

    static boolean isVideo(Path source) throws FileFault {
        try {
            return !Files.isDirectory(source) && of(source) == VIDEO;
        } catch (IOException failure) {
            throw FileFault.of(source, failure);
        }
    }

    static MediaKind of(Path file) throws IOException {
        byte[] start;
        try (InputStream in = Sources.open(file)) {
            start = in.readNBytes(SIGNATURE_BYTES);
        }
        String extension = FileNames.extension(file);
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (start.length == 0) {
            throw new IOException("the file is empty");
        } else if (PngReader.recognises(start)) {
            return PNG;
        } else if (GifReader.recognises(start)) {
            return GIF;
        } else if (Riff.isWebp(start)) {
            return Riff.isAnimatedWebp(start) ? ANIMATED_WEBP : WEBP;
        } else if (STILL_BRAND.matcher(text).matches()) {
            return HEIF;
        } else if (MOVING_BRAND.matcher(text).matches()) {
            return VIDEO;
        } else if (extension.startsWith("svg")) {
            return SVG;
        }
        return VIDEO_EXTENSIONS.contains(extension) ? VIDEO : OTHER_PICTURE;
    }
}
