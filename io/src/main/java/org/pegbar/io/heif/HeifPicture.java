package org.pegbar.io.heif;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.Orientation;
import org.pegbar.io.Sources;
import org.pegbar.io.ffmpeg.CodedPicture;

/** Puts together the main picture of a HEIC or AVIF file: tiled, coloured, cropped and turned as the file says. */
public final class HeifPicture {
    private static final int LIMIT_MEGABYTES = 512;
    private static final List<String> ALPHA_NAMES = List.of("auxiliary:alpha", "hevc:2015:auxid:1");
    private static final List<Orientation> QUARTER_TURNS =
            List.of(Orientation.UPRIGHT, Orientation.ANTICLOCKWISE, Orientation.HALF_TURN, Orientation.CLOCKWISE);

    private final HeifItems items;

    private HeifPicture(HeifItems items) {
        this.items = items;
    }

    public static Raster read(Path file) throws IOException {
        byte[] bytes = Sources.readAll(file, LIMIT_MEGABYTES, "a HEIC or AVIF");
        try {
            return new HeifPicture(new HeifItems(ByteBuffer.wrap(bytes))).main();
        } catch (BufferUnderflowException | IndexOutOfBoundsException failure) {
            throw new IOException("the picture is damaged or cut off", failure);
        }
    }

    private Raster main() throws IOException {
        long main = items.primary();
        // A picture with a gain map is made from two, of which the first is the ordinary one.
        if (items.type(main).equals("tmap")) {
            main = items.referredTo("dimg", main).get(0);
        }
        long first = items.referredTo("dimg", main).stream().findFirst().orElse(main);
        Optional<ColourProfile> profile = profile(main).or(() -> profile(first));
        Raster raster = stored(main, profile.isPresent());
        profile.ifPresent(colours -> colours.convertToSrgb(raster));
        Optional<Long> alpha =
                items.referringTo("auxl", main).filter(this::isAlpha).findFirst();
        if (alpha.isPresent()) {
            cover(
                    raster,
                    stored(alpha.get(), true),
                    !items.referredTo("prem", main).isEmpty());
        }
        Raster shown = raster;
        for (Atom property : items.properties(main)) {
            shown = transformed(shown, property);
        }
        return shown;
    }

    /** The colours of a {@code profiled} picture are left for its profile to convert. */
    private Raster stored(long item, boolean profiled) throws IOException {
        if (!items.type(item).equals("grid")) {
            return decode(item, tags(item), profiled);
        }
        ByteBuffer grid = ByteBuffer.wrap(items.data(item));
        int sideBytes = (grid.getShort() & 1) == 0 ? 2 : 4;
        int rows = (grid.get() & 255) + 1;
        int columns = (grid.get() & 255) + 1;
        Raster whole = new Raster(new Size((int) Atom.number(grid, sideBytes), (int) Atom.number(grid, sideBytes)));
        List<Long> tiles = items.referredTo("dimg", item);
        for (int index = 0; index < rows * columns; index++) {
            long tile = tiles.get(index);
            Raster part = decode(tile, tags(item).or(() -> tags(tile)), profiled);
            Box place = part.box().moved(index % columns * part.width(), index / columns * part.height());
            if (!place.touches(whole.box())) {
                throw new IOException("the picture is damaged: a tile lies outside it");
            }
            Rows.copy(part.pixels(), place, whole.pixels(), whole.box(), place.intersection(whole.box()));
        }
        return whole;
    }

    private Raster decode(long item, Optional<CodedPicture.Tags> tags, boolean profiled) throws IOException {
        CodedPicture.Codec codec = switch (items.type(item)) {
            case "hvc1" -> CodedPicture.Codec.HEVC;
            case "av01" -> CodedPicture.Codec.AV1;
            default -> throw new IOException("a kind of HEIC or AVIF that Pegbar does not read; save it as JPEG");
        };
        byte[] setup = Atom.first("hvcC", items.properties(item))
                .map(header -> Atom.rest(header.bytes()))
                .orElse(new byte[0]);
        return new CodedPicture(codec, setup, items.data(item)).decode(tags, profiled);
    }

    private Optional<ColourProfile> profile(long item) {
        return colours(item, Set.of("prof", "rICC")).map(Atom::rest).map(ColourProfile::new);
    }

    private Optional<CodedPicture.Tags> tags(long item) {
        return colours(item, Set.of("nclx"))
                .map(in -> new CodedPicture.Tags(in.getChar(), in.getChar(), in.getChar(), in.get() < 0));
    }

    private Optional<ByteBuffer> colours(long item, Set<String> kinds) {
        return items.properties(item).stream()
                .filter(property -> property.type().equals("colr") && kinds.contains(Atom.letters(property.bytes())))
                .map(Atom::fields)
                .findFirst();
    }

    private boolean isAlpha(long item) {
        return Atom.first("auxC", items.properties(item))
                .map(name -> new String(Atom.rest(name.fields()), StandardCharsets.ISO_8859_1))
                .filter(name -> ALPHA_NAMES.stream().anyMatch(name::contains))
                .isPresent();
    }

    /** The alpha may be stored at another size. */
    private static void cover(Raster opaque, Raster grey, boolean premultiplied) {
        for (int y = 0; y < opaque.height(); y++) {
            for (int x = 0; x < opaque.width(); x++) {
                int alpha = grey.get((int) ((long) x * grey.width() / opaque.width()), (int)
                        ((long) y * grey.height() / opaque.height()));
                int pixel = alpha << 24 | (opaque.get(x, y) & 0xffffff);
                opaque.set(x, y, premultiplied ? Pixels.straighten(pixel) : pixel);
            }
        }
        Pixels.premultiply(opaque.pixels());
    }

    private static Raster transformed(Raster raster, Atom property) throws IOException {
        ByteBuffer in = property.bytes();
        return switch (property.type()) {
            case "irot" -> QUARTER_TURNS.get(in.get() & 3).turn(raster);
            case "imir" -> ((in.get() & 1) == 0 ? Orientation.FLIPPED : Orientation.MIRRORED).turn(raster);
            case "clap" -> cropped(raster, in);
            default -> raster;
        };
    }

    /** Four fractions: the width and height that show, and how far their centre is from the picture's. */
    private static Raster cropped(Raster raster, ByteBuffer in) throws IOException {
        double[] terms = new double[4];
        Arrays.setAll(terms, _ -> (double) in.getInt() / in.getInt());
        Box shown = Box.of(
                        (int) Math.floor((raster.width() - terms[0]) / 2 + terms[2]),
                        (int) Math.floor((raster.height() - terms[1]) / 2 + terms[3]),
                        (int) Math.rint(terms[0]),
                        (int) Math.rint(terms[1]))
                .intersection(raster.box());
        if (shown.isEmpty()) {
            throw new IOException("the picture is damaged: it is cropped to nothing");
        }
        return raster.cut(shown, 0);
    }
}
