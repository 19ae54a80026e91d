package org.pegbar.io.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.FileFault;
import org.pegbar.io.png.PngWriter;

/** Writes single pictures as PNG, with alpha only if they need it. */
public final class Png {
    private Png() {}

    /** Writes the file whole or not at all. */
    public static void write(Raster raster, Path file) throws FileFault {
        Export.stage(file, compress(raster)::writeTo);
    }

    /** The same for a picture that is drawn only as it is written, and is known to be opaque or not. */
    public static void write(Picture picture, boolean opaque, Path file) throws FileFault {
        Export.stage(file, compress(picture, opaque)::writeTo);
    }

    public static byte[] bytes(Raster raster) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            compress(raster).writeTo(out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    private static PngWriter.Compressed compress(Raster raster) {
        int common = -1;
        for (int pixel : raster.pixels()) {
            common &= pixel;
        }
        return compress(Picture.of(raster), Pixels.alpha(common) == 255);
    }

    private static PngWriter.Compressed compress(Picture picture, boolean opaque) {
        return new PngWriter(picture.size(), !opaque).compress(picture.plan());
    }
}
