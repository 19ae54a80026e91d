package org.pegbar.cel.compose;

import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tiling;

/** Artwork that can be shown under any transform. It keeps itself at half size, a quarter and so on, for shrinking. */
public final class Sheet {
    /** The bounds of a plan whose own are not known. */
    public static final Box EVERYWHERE = Box.EMPTY.grown(1 << 26);

    /** Artwork that is shrunk or carried further than this shows only its ground. */
    private static final double FARTHEST = 1 << 27;

    /**
     * Round zooms lie just where sampling changes its mind. What falls short of them by less than this
     * counts as there, so that a transform samples alike when it has been undone and done again, as by a merge.
     */
    private static final double HAIR = 1e-4;

    private static final int MOST_HALVINGS = 16;
    private static final long BYTES_A_PATCH = 250;
    private static final Memo<Looks, Weighed> RECENT = new Memo<>(Weighed::bytes);

    private final Box bounds;
    private final Patch.Solid ground;
    private final Plan[] halvings = new Plan[MOST_HALVINGS + 1];

    /** The handles are part of it, since equal planes may lie in different files. */
    private record Looks(
            Plane paint, Plane ink, Stored<Tiling> paintHandle, Stored<Tiling> inkHandle, Swatches colours) {}

    private record Weighed(Sheet sheet, long bytes) {}

    /** Takes a plan that is one solid {@code ground} everywhere outside {@code bounds}. */
    public Sheet(Plan plan, Box bounds, Patch.Solid ground) {
        this(plan, bounds, ground, Kept::new);
    }

    private Sheet(Plan plan, Box bounds, Patch.Solid ground, UnaryOperator<Plan> keeping) {
        this.bounds = bounds;
        this.ground = ground;
        Plan size = plan;
        for (int times = 0; times <= MOST_HALVINGS; times++) {
            halvings[times] = within(halved(bounds, times), keeping.apply(size));
            size = new Sampled(halvings[times], new HalfSampler());
        }
    }

    /** A cel's ink over its paint, in the pixels of its planes. */
    public static Sheet of(Cel cel, Swatches colours) {
        return RECENT.get(looks(cel, colours), () -> weighed(cel, colours)).sheet();
    }

    /**
     * The same for a cel that may be shown only once, as under the pen. Hundreds of versions a second would crowd real drawings
     * out of the caches, and keep the collector copying them.
     */
    public static Sheet draft(Cel cel, Swatches colours) {
        return RECENT.ifKept(looks(cel, colours))
                .map(Weighed::sheet)
                .orElseGet(() -> made(cel, colours, Kept::briefly));
    }

    private static Weighed weighed(Cel cel, Swatches colours) {
        Sheet sheet = made(cel, colours, Kept::new);
        return new Weighed(sheet, sheet.bytes() + cel.heapBytes());
    }

    private static Sheet made(Cel cel, Swatches colours, UnaryOperator<Plan> keeping) {
        int ground = Pixels.over(
                colours.resolve(cel.ink().ground()), colours.resolve(cel.paint().ground()));
        Plan plan = Pile.of(cel.paint().plan(colours), cel.ink().plan(colours));
        return new Sheet(plan, cel.bounds(), new Patch.Solid(ground), keeping);
    }

    /** Lets go of what is kept for a cel that will not be shown again. */
    public static void forget(Cel cel, Swatches colours) {
        RECENT.forget(looks(cel, colours));
    }

    private static Looks looks(Cel cel, Swatches colours) {
        return new Looks(cel.paint(), cel.ink(), cel.paint().tiling(), cel.ink().tiling(), colours);
    }

    /** A cel as it looks when its layer's pixels are taken to the screen's. */
    public static Plan show(Cel cel, Swatches colours, Affine toScreen, Sampling sampling) {
        return of(cel, colours).show(cel.placement().then(toScreen), sampling);
    }

    /** An endless plan under a transform that shrinks it little or not at all. Nothing is kept. */
    public static Plan moved(Plan plan, Affine toScreen, Sampling sampling) {
        return sample(plan, EVERYWHERE, toScreen.inverse(), sampling);
    }

    /** An area of the artwork, pixel for pixel. */
    public Raster read(Box area) {
        Plan moved = show(Affine.shift(-area.left(), -area.top()), Sampling.NEAREST);
        return area.isEmpty() ? new Raster(0, 0) : new Picture(new Size(area.width(), area.height()), moved).draw();
    }

    public Plan show(Affine toScreen, Sampling sampling) {
        if (bounds.isEmpty() || toScreen.determinant() == 0) {
            return ground;
        }
        Affine toSource = toScreen.inverse();
        int times = halvingsFor(toSource, sampling);
        if (times > MOST_HALVINGS || !(Math.abs(toSource.dx()) + Math.abs(toSource.dy()) < FARTHEST)) {
            return ground;
        }
        Plan source = halvings[times];
        Affine toHalved = toSource.then(Affine.scale(1.0 / (1 << times), 1.0 / (1 << times)));
        Box reach = toScreen.apply(bounds.grown(3 << times)).grown(2);
        Box artwork = halved(bounds, times);
        if (sampling == Sampling.SHARP && !toScreen.onlyShifts() && landsOnWholePixels(toScreen)) {
            Plan inside = sample(new Sampled(source, new EdgeSampler(artwork)), artwork, toHalved, sampling);
            return new Matte(ground, inside, new BoxMatte(toScreen.apply(bounds)));
        }
        return within(reach, sample(source, artwork, toHalved, sampling));
    }

    /** True of a picture that fills the field at any export size; its edges must not be filtered away. */
    private boolean landsOnWholePixels(Affine toScreen) {
        Box landed = toScreen.apply(bounds);
        double area = Math.abs(toScreen.determinant()) * bounds.width() * bounds.height();
        return upright(toScreen) && (double) landed.width() * landed.height() - area < 1e-3;
    }

    private static Plan sample(Plan source, Box artwork, Affine toSource, Sampling sampling) {
        if (toSource.onlyShifts()) {
            ShiftSampler shift = ShiftSampler.of(
                    sampling == Sampling.NEAREST
                            ? Affine.shift(Math.floor(toSource.dx() + 0.5), Math.floor(toSource.dy() + 0.5))
                            : toSource);
            if (shift.aligned()) {
                return (left, top) -> source.patch(left + shift.across(), top + shift.down());
            }
            if (sampling != Sampling.SHARP || (shift.weightAcross() | shift.weightDown()) == 0) {
                return new Sampled(source, shift);
            }
        }
        boolean scales = upright(toSource) && sampling == Sampling.SMOOTH;
        return new Sampled(
                source, scales ? new ScaleSampler(toSource, artwork) : new PointSampler(toSource, artwork, sampling));
    }

    /** Halves the artwork until no filter has to skip pixels, or read many for one. */
    private static int halvingsFor(Affine toSource, Sampling sampling) {
        double across = Math.hypot(toSource.xx(), toSource.xy());
        double down = Math.hypot(toSource.yx(), toSource.yy());
        double widest = widestStep(toSource, sampling);
        // A squashed picture may be read twice as coarsely one way, to stay crisp the other way.
        double step = Math.max(Math.min(across, down), Math.max(across, down) / 2);
        return Math.max(0, Math.getExponent(step / widest * (1 + HAIR)) + 1);
    }

    /** How many pixels of the source one of the result may span. Area filtering takes more than bilinear or bicubic. */
    private static double widestStep(Affine toSource, Sampling sampling) {
        return switch (sampling) {
            case NEAREST -> 4.5;
            case SMOOTH -> upright(toSource) ? 2 : 1.5;
            case SHARP, LAMPS -> 1.5;
        };
    }

    private static boolean upright(Affine transform) {
        return transform.xy() == 0 && transform.yx() == 0;
    }

    private static Box halved(Box box, int times) {
        int size = 1 << times;
        return new Box(
                box.left() >> times,
                box.top() >> times,
                Math.ceilDiv(box.right(), size),
                Math.ceilDiv(box.bottom(), size));
    }

    private Plan within(Box area, Plan plan) {
        return (left, top) -> area.touches(Box.of(left, top, Patch.SIDE, Patch.SIDE)) ? plan.patch(left, top) : ground;
    }

    private long bytes() {
        return BYTES_A_PATCH
                * (MOST_HALVINGS + (bounds.width() / Patch.SIDE + 2L) * (bounds.height() / Patch.SIDE + 2L));
    }
}
