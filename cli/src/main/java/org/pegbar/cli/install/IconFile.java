package org.pegbar.cli.install;

import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.pegbar.studio.widget.Emblem;

/** The emblem as each system wants it. Windows and macOS both take a PNG behind a short header. */
final class IconFile {
    private static final int SIDE = 256;

    private IconFile() {}

    static Path write(Platform platform, Path folder) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write((RenderedImage) new Emblem(SIDE).image(), "png", png);
        ByteBuffer header = ByteBuffer.allocate(22);
        switch (platform) {
            case LINUX -> {}
            // One image, of 256 by 256 (written as 0) and 32 bits, straight after this.
            case WINDOWS ->
                header.order(ByteOrder.LITTLE_ENDIAN)
                        .putShort((short) 0)
                        .putShort((short) 1)
                        .putShort((short) 1)
                        .putInt(0)
                        .putShort((short) 1)
                        .putShort((short) 32)
                        .putInt(png.size())
                        .putInt(header.capacity());
            case MAC ->
                header.put(ascii("icns"))
                        .putInt(png.size() + 16)
                        .put(ascii("ic08"))
                        .putInt(png.size() + 8);
        }
        Path file = folder.resolve("Pegbar." + platform.iconExtension());
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(header.array(), 0, header.position());
            png.writeTo(out);
        }
        return file;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
