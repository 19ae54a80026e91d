package org.pegbar.io.palette;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pegbar.cel.Colour;
import org.pegbar.film.library.Palette;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Lab;

/** Adobe's format: big-endian blocks, each a colour or the start or end of a group. Groups are read as one palette. */
final class SwatchExchange {
    private static final int SIGNATURE = 0x41534546;
    private static final int COLOUR_BLOCK = 1;

    private SwatchExchange() {}

    static boolean begins(byte[] bytes) {
        return bytes.length >= Integer.BYTES && ByteBuffer.wrap(bytes).getInt() == SIGNATURE;
    }

    static Palette read(Path file, byte[] bytes) throws FileFault {
        List<Palette.Swatch> swatches = new ArrayList<>();
        try {
            ByteBuffer in = ByteBuffer.wrap(bytes);
            for (int blocks = in.getInt(8), at = 12; blocks != 0; blocks--) {
                ByteBuffer block = in.slice(at + 6, in.getInt(at + 2));
                if (in.getShort(at) == COLOUR_BLOCK) {
                    swatches.add(new Palette.Swatch(swatches.size() + 1, name(block), colour(block, file)));
                }
                at += 6 + block.capacity();
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException _) {
            throw new FileFault(file, "the file is cut off or damaged");
        }
        return new Palette(FileNames.stem(file), swatches);
    }

    private static String name(ByteBuffer block) {
        byte[] text = new byte[2 * block.getChar()];
        block.get(text);
        return new String(text, StandardCharsets.UTF_16BE).replace("\0", "");
    }

    private static Colour colour(ByteBuffer block, Path file) throws FileFault {
        byte[] model = new byte[4];
        block.get(model);
        return switch (new String(model, StandardCharsets.US_ASCII).strip().toUpperCase(Locale.ROOT)) {
            case "RGB" -> rgb(block.getFloat(), block.getFloat(), block.getFloat());
            case "GRAY" -> grey(block.getFloat());
            case "CMYK" -> inks(block.getFloat(), block.getFloat(), block.getFloat(), block.getFloat());
            case "LAB" -> new Colour(0xff000000 | Lab.rgb(100 * block.getFloat(), block.getFloat(), block.getFloat()));
            default -> throw new FileFault(file, "a colour is not RGB, CMYK, Lab or grey");
        };
    }

    private static Colour grey(float level) {
        return rgb(level, level, level);
    }

    /** The file names no printing profile, so the inks are taken to be ideal. */
    private static Colour inks(float cyan, float magenta, float yellow, float black) {
        return rgb((1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black));
    }

    private static Colour rgb(float red, float green, float blue) {
        return new Colour(0xff000000 | level(red) << 16 | level(green) << 8 | level(blue));
    }

    private static int level(float share) {
        return Math.clamp(Math.round(255 * share), 0, 255);
    }
}
