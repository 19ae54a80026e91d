package org.pegbar.io.exchange.toonz;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.library.Palette;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.ColumnBuilder;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.ffmpeg.Lzo;
import org.pegbar.timing.FrameRate;

/**
 * A Toonz raster level, {@code .tlv}, with the palette beside it. Each pixel has an ink's style in its top 12 bits, a
 * paint's in the next 12, and a tone that is 0 for all ink and 255 for all paint.
 */
public final class PaintedLevel {
    private static final int CREATOR_BYTES = 40;
    private static final int RASTER_HEADING_BYTES = 12;

    private final ByteBuffer in;
    private final Intake intake;
    private final Size size;
    private final Map<String, Integer> offsets = new LinkedHashMap<>();
    private final int styles;
    private final int firstSwatch;

    PaintedLevel(Path file, Intake intake) throws IOException {
        this.intake = intake;

        in = ByteBuffer.wrap(Sources.readAll(file, Bundle.LARGEST_ENTRY_MB, "a level"))
                .order(ByteOrder.LITTLE_ENDIAN);
        intake.unpacked(0, file);
        try {
            String magic = text(8);
            if (!magic.matches("(?s)TLV1[1-5].*")) {
                throw new IOException("not a Toonz raster level of version 11 to 15");
            }
            int version = Integer.parseInt(magic.substring(3, 5));
            in.position(in.position() + (version >= 14 ? CREATOR_BYTES : 0) + Integer.BYTES);
            size = new Size(in.getInt(), in.getInt());
            int frames = in.getInt();
            int table = in.getInt();
            if (table < in.position()) {
                throw new IOException("it was not saved to the end");
            }
            in.position(table);
            for (int frame = 0; frame < frames; frame++) {
                offsets.put(in.getInt() + text(version >= 15 ? in.getInt() : 1).replace("\0", ""), in.getInt());
                in.position(in.position() + (version >= 12 ? Integer.BYTES : 0));
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException damage) {
            throw new IOException("the level is damaged or cut off", damage);
        }
        String name = FileNames.stem(file) + ".tpl";
        Optional<Path> beside = Bundle.within(FileNames.folder(file), name);
        beside = beside.isPresent() ? beside : Bundle.within(FileNames.folder(file), FileNames.stem(file) + ".TPL");
        Palette palette = ToonzPalette.read(
                beside.orElseThrow(() -> new IOException("its palette, " + name + ", is not beside it")), intake);
        styles = palette.swatches().size();
        firstSwatch = intake.palette(palette);
    }

    /** The level alone, as a scene with a frame for each drawing. */
    public static Project read(Intake intake) throws IOException {
        PaintedLevel level = new PaintedLevel(intake.file(), intake);
        ColumnBuilder timeline = new ColumnBuilder();
        int frame = 1;
        for (String label : level.offsets.keySet()) {
            int drawing =
                    intake.drawing(label, level.picture(label).orElseThrow().cel());
            if (level.offsets.size() == 1) {
                timeline.from(frame, drawing);
            } else {
                timeline.during(frame++, 1, drawing);
            }
        }
        Layer layer = timeline.layer(FileNames.stem(intake.file()), Look.PLAIN, intake, level.size);
        return intake.project(List.of(intake.scene(level.size, Colour.CLEAR, FrameRate.FILM, List.of(layer))));
    }

    private String text(int length) {
        ByteBuffer bytes = in.slice(in.position(), length);
        in.position(in.position() + length);
        return StandardCharsets.UTF_8.decode(bytes).toString();
    }

    /** @param label the drawing's number, and its letter if it has one */
    Optional<LevelPicture> picture(String label) throws IOException {
        Integer offset = offsets.get(label);
        if (offset == null) {
            return Optional.empty();
        }
        try {
            in.position(offset);
            // Only the box around the artwork is saved. It is measured from the bottom, and its rows run upwards.
            int left = in.getInt();
            int below = in.getInt();
            int width = in.getInt();
            int height = in.getInt();
            int bytes = in.getInt();
            double dpi = in.getDouble();
            int packedAt = in.position() + Double.BYTES + RASTER_HEADING_BYTES;
            if (width <= 0 || height <= 0) {
                return Optional.of(new LevelPicture(Cel.BLANK, size, dpi));
            }
            if (left < 0 || below < 0 || width > size.width() - left || height > size.height() - below) {
                throw new IOException("drawing " + label + " lies outside its level");
            }
            intake.unpacked((long) width * height);
            IntBuffer pixels = ByteBuffer.wrap(
                            Lzo.unpack(in.slice(packedAt, bytes - RASTER_HEADING_BYTES), 4 * width * height))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return Optional.of(new LevelPicture(
                    cel(pixels, Box.of(left, size.height() - below - height, width, height)), size, dpi));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException damage) {
            throw new IOException("drawing " + label + " is damaged or cut off", damage);
        }
    }

    private Cel cel(IntBuffer pixels, Box box) {
        Raster inks = new Raster(box.width(), box.height());
        Raster paints = new Raster(box.width(), box.height());
        for (int y = box.height() - 1; y >= 0; y--) {
            for (int x = 0; x < box.width(); x++) {
                int pixel = pixels.get();
                int ink = pixel >>> 20;
                int tone = pixel & 255;
                inks.set(x, y, swatch(ink, 255 - tone));
                // Ink takes the place of paint there, so a line of no ink is a gap in it.
                paints.set(x, y, swatch(pixel >> 8 & 0xfff, ink == 0 ? tone : 255));
            }
        }
        return Cel.BLANK
                .withInk(Plane.EMPTY.with(inks, box.left(), box.top()))
                .withPaint(Plane.EMPTY.with(paints, box.left(), box.top()));
    }

    private int swatch(int style, int coverage) {
        if (style == 0 || coverage == 0) {
            return 0;
        }
        if (style > styles) {
            intake.lose("what is painted in styles that its palette lacks is left out");
            return 0;
        }
        return Swatches.pixel(firstSwatch + style, coverage);
    }
}
