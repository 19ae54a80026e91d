package org.pegbar.io.psd;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.io.exchange.Intake;

/** Reads the masks of a file's layers. */
record Masks(Intake intake, PsdEncoding storage) {
    private static final int SWITCHED_OFF = 2;
    private static final int ADJUSTED = 16;
    private static final int SETTINGS_BYTES = 18;

    /** Puts a level in all four channels of a pixel. */
    private static final int EVERY_CHANNEL = 0x01010101;

    /** A layer with both a vector mask and a painted one shows where they agree. */
    Optional<Cel> of(LayerRecord record) throws IOException {
        ByteBuffer settings = record.mask();
        List<Plane> masks = new ArrayList<>();
        if (settings.limit() >= SETTINGS_BYTES) {
            Box box = LayerRecord.box(settings);
            int ground = settings.get();
            int flags = settings.get();
            mask(record, LayerRecord.MASK, box, ground, flags).ifPresent(masks::add);
        }
        // The second mask has the same settings in the opposite order.
        if (settings.remaining() >= SETTINGS_BYTES) {
            int flags = settings.get();
            int ground = settings.get();
            Box box = LayerRecord.box(settings);
            mask(record, LayerRecord.SECOND_MASK, box, ground, flags).ifPresent(masks::add);
        }
        return masks.stream().reduce(Masks::together).map(Cel.BLANK::withInk);
    }

    private Optional<Plane> mask(LayerRecord record, int channel, Box box, int ground, int flags) throws IOException {
        ByteBuffer data = record.channels().get(channel);
        if (data == null) {
            return Optional.empty();
        }
        if ((flags & SWITCHED_OFF) != 0) {
            intake.lose("the mask of '" + record.name() + "', which is switched off, is left out");
            return Optional.empty();
        }
        if ((flags & ADJUSTED) != 0) {
            intake.lose("the density and feather of the mask of '" + record.name() + "' are left out");
        }
        Raster raster = PsdReader.blank(intake, box);
        byte[] levels = box.isEmpty() ? new byte[0] : storage.samples(data, box.width(), box.height(), false);
        Arrays.setAll(raster.pixels(), i -> (levels[i] & 255) * EVERY_CHANNEL);
        return Optional.of(Plane.filled((ground & 255) * EVERY_CHANNEL).with(raster, box.left(), box.top()));
    }

    private static Plane together(Plane one, Plane other) {
        Box box = one.bounds().union(other.bounds());
        Raster both = one.read(box);
        int[] shares = other.read(box).pixels();
        Arrays.setAll(both.pixels(), i -> Pixels.fade(both.pixels()[i], Pixels.alpha(shares[i])));
        return Plane.filled(Pixels.fade(one.ground(), Pixels.alpha(other.ground())))
                .with(both, box.left(), box.top());
    }
}
