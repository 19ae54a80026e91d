package org.pegbar.assist.fill;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import org.pegbar.assist.cleanup.CleanUp;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;

/** The areas that an ink plane's lines make within a window, ready to be painted. Places are in the plane's pixels. */
public final class Linework {
    private static final Memo<Request, Linework> KEPT = new Memo<>(Linework::bytes);

    private static final Memo<Request, Linework> MIRRORED = new Memo<>(Linework::bytes);
    private static final int SAME_COLOUR = 8;
    private static final int WIDEST_DARK_LINE_PX = 24;

    private final Request request;
    private final Ground ground;
    private final boolean photograph;
    private final Areas areas;
    private final Mask room;

    private record Request(Plane ink, Box window, OptionalDouble gapPx, Optional<Ground> ground) {
        static Request of(Plane ink, Box window, OptionalDouble gapPx) {
            // A size refuses a window that is over the limits.
            Size size = new Size(window.width(), window.height());
            return new Request(ink, size.box().moved(window.left(), window.top()), gapPx, Optional.empty());
        }
    }

    private Linework(Request request) {
        this.request = request;
        InkSample sample = new InkSample(request.ink());
        ground = request.ground().orElseGet(sample::ground);
        photograph = sample.isPhotograph();
        InkReading reading = InkReading.of(request.ink(), request.window(), ground, sample);
        areas = Areas.of(reading.lines(), request.gapPx());
        room = areas.walls().minus(reading.flats());
    }

    /**
     * Divides a plane. The result is kept for a while, so that hovering and filling again cost little.
     *
     * @param window its edges stop paint as lines do
     * @param gapPx the widest gap to close, if not the one that suits the lines
     */
    public static Linework of(Plane ink, Box window, OptionalDouble gapPx) {
        return of(Request.of(ink, window, gapPx));
    }

    /** The same, for one of so many drawings that keeping them all would only fill the memory. */
    public static Linework passing(Plane ink, Box window, OptionalDouble gapPx) {
        Request request = Request.of(ink, window, gapPx);
        return KEPT.ifKept(request).orElseGet(() -> new Linework(request));
    }

    private static Linework of(Request request) {
        return KEPT.get(request, () -> new Linework(request));
    }

    /** Facing the other way in the same window. Its areas have numbers of their own. */
    public Linework mirrored() {
        return MIRRORED.get(
                request,
                () -> new Linework(new Request(
                        Plane.EMPTY.with(ink().read(window()).mirrored(), window().left(), window().top()),
                        window(),
                        request.gapPx(),
                        request.ground())));
    }

    /** The areas as they are from a place. In flat colour that is part of the picture, that colour is the paper. */
    public Linework seenFrom(Point place) {
        int reach = 2 * WIDEST_DARK_LINE_PX;
        Raster around = request.ink()
                .read(Box.of((int) Math.floor(place.x()), (int) Math.floor(place.y()), 1, 1)
                        .grown(reach));
        int pixel = around.get(reach, reach);
        if (photograph || Pixels.alpha(pixel) < 255 || ground.contrast(pixel) < SAME_COLOUR) {
            return this;
        }
        boolean dark = Ground.difference(pixel, 0) < 96;
        double widest = dark || ground.equals(Ground.CLEAR)
                ? WIDEST_DARK_LINE_PX
                : Math.min(WIDEST_DARK_LINE_PX, areas.lines().weightPx() + 3);
        return narrowestRun(around) <= widest
                ? this
                : of(new Request(request.ink(), window(), request.gapPx(), Optional.of(new Ground(pixel))));
    }

    /** The shortest run of like pixels through the middle one: level, upright or diagonal. */
    private static int narrowestRun(Raster around) {
        int middle = around.width() / 2;
        int narrowest = around.width();
        for (int way = 0; way < 4; way++) {
            int run = 1;
            for (int sign = -1; sign <= 1; sign += 2) {
                for (int step = 1; step <= middle; step++, run++) {
                    int pixel = around.get(middle + sign * step * (way % 3 - 1), middle + sign * step * (way / 3 - 1));
                    if (Pixels.alpha(pixel) < 255
                            || Ground.difference(pixel, around.get(middle, middle)) > SAME_COLOUR) {
                        break;
                    }
                }
            }
            narrowest = Math.min(narrowest, run);
        }
        return narrowest;
    }

    /** Equal for equal lineworks. Unlike the linework, a cache can keep this and not keep the pixels too. */
    public Object name() {
        return List.of(ink().digest(), window(), request.gapPx(), request.ground());
    }

    public Plane ink() {
        return request.ink();
    }

    public Box window() {
        return request.window();
    }

    /** The areas, in pixels from the window's corner. */
    public Areas areas() {
        return areas;
    }

    /** The area at a place, or {@link Areas#NONE}. */
    public int areaAt(Point place) {
        return areas.at(place.minus(window().corner()));
    }

    /** Where paint for the chosen areas goes. */
    public Stencil stencil(IntPredicate chosen) {
        return stencil(areas.cover(chosen, room));
    }

    /** Where paint goes for some of the pixels between the lines, which need not be whole areas. */
    Stencil stencilAround(Mask inside) {
        return stencil(areas.cover(inside, room));
    }

    /** A set of the window's pixels, as it is. */
    public Stencil stencil(Mask pixels) {
        return new Stencil(pixels, window());
    }

    /** The ink with its paper made clear within a stencil, so that paint shows through from below. */
    public Plane inkOverPaint(Stencil stencil) {
        if (photograph) {
            Plane marks =
                    Plane.EMPTY.with(CleanUp.IN_COLOUR.apply(ink().read(window())), window().left(), window().top());
            return stencil.copy(marks, ink());
        }
        return ground.equals(Ground.CLEAR) ? ink() : stencil.change(ink(), this::withoutPaper);
    }

    private int withoutPaper(int pixel) {
        if (Pixels.alpha(pixel) < 255) {
            return pixel;
        }
        return ground.contrast(pixel) < SAME_COLOUR / 2 ? 0 : ground.lift(pixel);
    }

    private long bytes() {
        // Four masks and as much again in runs, and the plane, which may be kept in the heap by nothing else.
        long tiles = ink().tiling().get().tiles().stream()
                .filter(laid -> laid.tile() instanceof Tile.Varied)
                .count();
        return (long) window().width() * window().height() + tiles * Patch.AREA * Integer.BYTES;
    }
}
