package org.pegbar.io.write;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.pegbar.cel.Raster;

/** Pictures as JPEG, for those that are photographs or only to be glanced at. */
public final class Jpeg {
    private Jpeg() {}

    /** What is clear comes out white. */
    public static byte[] bytes(Raster raster) throws IOException {
        BufferedImage opaque = new BufferedImage(raster.width(), raster.height(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = opaque.createGraphics();
        pen.drawImage(raster.image(), 0, 0, Color.WHITE, null);
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would pass each picture through a temporary file.
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(opaque, "jpeg", stream);
        }
        return bytes.toByteArray();
    }
}
