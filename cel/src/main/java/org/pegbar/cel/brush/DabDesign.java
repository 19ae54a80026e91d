package org.pegbar.cel.brush;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.cel.dab.ColourShift;
import org.pegbar.cel.dab.Dab;
import org.pegbar.cel.picture.Patch;

/** Turns the settings of one moment into a dab on the surface. */
final class DabDesign {
    static final double FLATTEST = 100;

    private static final double THROW_SECONDS = 0.1;
    private static final double FAST_PX_A_SECOND = 3000;
    private static final double FINEST_RADIUS = 0.2;
    private static final double WIDEST_RADIUS = Brush.LARGEST_PX / 2.0;
    private static final double FURTHEST_OFFSET_PX = 3240;

    /** A tip whose dabs do not build up is never finer than this; it gets fainter instead. */
    private static final double FINEST_SMOOTH_RADIUS = 0.6;

    /** A dab of no hardness has no paint in it. This stands in for that setting, and fades from the middle as a plain tip does. */
    private static final double SOFT = 0.5;

    private static final List<Setting> OFFSETS = List.of(
            Setting.OFFSET_X,
            Setting.OFFSET_Y,
            Setting.OFFSET_ASIDE,
            Setting.OFFSET_TILT,
            Setting.OFFSET_LEVEL,
            Setting.SPLIT_ASIDE,
            Setting.SPLIT_TILT,
            Setting.SPLIT_LEVEL);

    private static final List<Setting> MIXERS = List.of(
            Setting.SMUDGE,
            Setting.SMEAR,
            Setting.BLUR,
            Setting.ERASE,
            Setting.KEEP_ALPHA,
            Setting.HUE,
            Setting.SATURATION,
            Setting.VALUE,
            Setting.LIGHTNESS,
            Setting.VIVIDNESS,
            Setting.COLOURISE,
            Setting.POSTERISE);

    private final Affine toSurface;
    private final double magnification;
    private final boolean offsets;
    private final boolean mixes;
    private final boolean pictured;

    /** {@code toSurface} takes the layer's pixels, in which the pen moves, to the surface's. */
    DabDesign(Brush brush, Affine toSurface) {
        LiveSettings settings = new LiveSettings(brush);
        this.toSurface = toSurface;
        magnification = toSurface.magnification();
        offsets = OFFSETS.stream().anyMatch(settings::active);
        mixes = MIXERS.stream().anyMatch(settings::active);
        pictured = brush.extras().tip().isPresent();
    }

    /** Whether a dab can do more than cover with the brush's own colour. */
    boolean mixes() {
        return mixes;
    }

    /** About what a dab costs, counted in the pixels of a plain one. A picture is printed over its whole turned box. */
    double work(Dab dab) {
        double width = 2 * dab.shape().radius();
        double area =
                width * (Patch.SIDE + (pictured ? width : width / dab.shape().aspect()));
        return area * (1 + (pictured ? 6 : 0) + (mixes ? 2 : 0));
    }

    /** Whether a dab now would neither leave paint nor pick any up, as while the pen hovers. */
    static boolean idle(LiveSettings settings) {
        return (settings.get(Setting.FLOW) <= 0 || settings.get(Setting.FLOW_SCALE) <= 0)
                && !settings.active(Setting.SMUDGE);
    }

    static double reachPx(Brush brush) {
        double offset = OFFSETS.stream()
                        .mapToDouble(setting -> furthest(brush, setting))
                        .sum()
                * Math.exp(Math.min(3, furthest(brush, Setting.OFFSET_SCALE)));
        double stray = 3.5 * (furthest(brush, Setting.SCATTER) + furthest(brush, Setting.WOBBLE));
        double growth = Math.exp(added(brush, Setting.SIZE, Point::y) + 3.5 * furthest(brush, Setting.SIZE_JITTER));
        double radius = Math.min(WIDEST_RADIUS, brush.sizePx() / 2 * growth);
        return radius * (brush.extras().tip().isPresent() ? Math.sqrt(2) : 1)
                + Math.min(
                        FURTHEST_OFFSET_PX,
                        brush.sizePx() / 2 * (offset + stray)
                                + THROW_SECONDS * FAST_PX_A_SECOND * furthest(brush, Setting.THROW))
                + brush.get(Setting.FEATHER);
    }

    private static double furthest(Brush brush, Setting setting) {
        return Math.abs(brush.get(setting)) + added(brush, setting, point -> Math.abs(point.y()));
    }

    private static double added(Brush brush, Setting setting, ToDoubleFunction<Point> height) {
        return brush.extras().responses().stream()
                .filter(response -> response.setting() == setting)
                .mapToDouble(response ->
                        response.points().stream().mapToDouble(height).max().orElse(0))
                .sum();
    }

    /** The tip's radius on the layer, before chance. */
    static double radius(TipMotion motion, double taper) {
        LiveSettings settings = motion.settings;
        double thinned = 1 - settings.held(Setting.THINNING) * (1 - Math.min(1, motion.pressure()));
        return heldRadius(Math.exp(settings.held(Setting.SIZE, 20)) * thinned * taper);
    }

    private static double heldRadius(double radius) {
        return Math.clamp(radius, FINEST_RADIUS, WIDEST_RADIUS);
    }

    /** {@code side} is 1 and −1 in turn, and {@code step} how far the tip has come since the last dab. */
    Dab dab(TipMotion motion, double evenRadius, int side, Point step, Dice dice) {
        LiveSettings settings = motion.settings;
        double radius = evenRadius;
        double flow = flow(settings);
        if (settings.get(Setting.SIZE_JITTER) != 0) {
            radius = heldRadius(radius * Math.exp(dice.bell() * settings.held(Setting.SIZE_JITTER, 5)));
            // A dab that chance has enlarged holds no more paint than the others.
            flow *= Math.min(1, evenRadius * evenRadius / (radius * radius));
        }
        radius = Math.min(WIDEST_RADIUS, radius * magnification);
        double buildUp = settings.held(Setting.BUILD_UP);
        double ceiling = settings.held(Setting.OPACITY)
                * (1 - settings.held(Setting.FADING) * (1 - Math.min(1, motion.pressure())));
        if (buildUp < 1 && radius < FINEST_SMOOTH_RADIUS) {
            ceiling *= radius / FINEST_SMOOTH_RADIUS;
            radius = FINEST_SMOOTH_RADIUS;
        }
        return new Dab(
                shape(motion, toSurface.apply(place(motion, side, dice)), radius),
                (float) flow,
                (float) ceiling,
                (float) buildUp,
                (float) settings.held(Setting.GRAIN),
                (float) settings.held(Setting.BITE),
                mixes ? mixing(settings, radius, toSurface.applyToStep(step)) : Dab.Mixing.NONE);
    }

    private static double flow(LiveSettings settings) {
        double flow = Math.clamp(Math.max(0, settings.get(Setting.FLOW)) * settings.get(Setting.FLOW_SCALE), 0, 1);
        double evening = settings.held(Setting.EVEN_FLOW);
        if (evening == 0 || flow == 0) {
            return flow;
        }
        double overlapping = Math.max(1, 2 * (settings.held(Setting.DABS) + settings.held(Setting.STEADY_DABS)));
        return 1 - Math.pow(1 - flow, 1 / (1 + evening * (overlapping - 1)));
    }

    private Point place(TipMotion motion, int side, Dice dice) {
        LiveSettings settings = motion.settings;
        Point offset = motion.velocity.times(THROW_SECONDS * settings.get(Setting.THROW));
        if (offsets) {
            offset = offset.plus(offset(motion, side));
        }
        double scatter = settings.get(Setting.SCATTER) * motion.baseRadius;
        if (scatter > 0) {
            offset = offset.plus(new Point(dice.bell() * scatter, dice.bell() * scatter));
        }
        return new Point(
                motion.at.x() + Math.clamp(offset.x(), -FURTHEST_OFFSET_PX, FURTHEST_OFFSET_PX),
                motion.at.y() + Math.clamp(offset.y(), -FURTHEST_OFFSET_PX, FURTHEST_OFFSET_PX));
    }

    private static Point offset(TipMotion motion, int side) {
        LiveSettings settings = motion.settings;
        double turn = settings.get(Setting.OFFSET_ANGLE);
        double aside = motion.heading.degrees() - 90;
        double tilt = motion.pen.tiltDirection();
        return new Point(settings.get(Setting.OFFSET_X), settings.get(Setting.OFFSET_Y))
                .plus(along(aside + turn, settings.get(Setting.OFFSET_ASIDE)))
                .plus(along(tilt + turn, settings.get(Setting.OFFSET_TILT)))
                .plus(along(-turn, settings.get(Setting.OFFSET_LEVEL)))
                .plus(along(aside + side * turn, side * Math.max(0, settings.get(Setting.SPLIT_ASIDE))))
                .plus(along(tilt + side * turn, side * Math.max(0, settings.get(Setting.SPLIT_TILT))))
                .plus(along(-turn, side * Math.max(0, settings.get(Setting.SPLIT_LEVEL))))
                .times(motion.baseRadius * Math.exp(settings.held(Setting.OFFSET_SCALE, 20)));
    }

    private static Point along(double degrees, double length) {
        return length == 0 ? Point.ZERO : Point.heading(degrees).times(length);
    }

    private Dab.Shape shape(TipMotion motion, Point centre, double trueRadius) {
        LiveSettings settings = motion.settings;
        double radius = trueRadius;
        double hardness = pictured ? 1 : settings.active(Setting.HARDNESS) ? settings.held(Setting.HARDNESS) : SOFT;
        double feather = settings.held(Setting.FEATHER);
        if (!pictured && radius * (1 - hardness) < feather) {
            // The edge is widened about its middle, so that the dab looks as large as before.
            radius = radius * (1 + hardness) / 2 + feather / 2;
            hardness = Math.max(settings.held(Setting.BUILD_UP) < 1 ? 0.05 : 0, 1 - feather / radius);
        }
        Point at = centre;
        double snap = settings.held(Setting.SNAP);
        if (snap > 0) {
            at = at.towards(new Point(Math.floor(at.x()) + 0.5, Math.floor(at.y()) + 0.5), snap);
            radius += (Math.max(1, Math.round(2 * radius)) / 2.0 - 0.0001 - radius) * snap;
        }
        Point axis = toSurface.applyToStep(motion.axis());
        return new Dab.Shape(
                (float) at.x(),
                (float) at.y(),
                (float) radius,
                (float) hardness,
                (float) Math.clamp(settings.get(Setting.ASPECT), 1, FLATTEST),
                (float) (axis.x() / axis.length()),
                (float) (axis.y() / axis.length()));
    }

    private static Dab.Mixing mixing(LiveSettings settings, double radius, Point step) {
        return new Dab.Mixing(
                settings.active(Setting.SMUDGE) ? smudge(settings, radius) : Dab.Smudge.NONE,
                new ColourShift(
                        (float) settings.get(Setting.HUE),
                        (float) settings.get(Setting.SATURATION),
                        (float) settings.get(Setting.VALUE),
                        (float) settings.get(Setting.LIGHTNESS),
                        (float) settings.get(Setting.VIVIDNESS)),
                (float) settings.get(Setting.ERASE),
                (float) settings.held(Setting.KEEP_ALPHA),
                (float) settings.held(Setting.COLOURISE),
                (float) settings.held(Setting.POSTERISE),
                (int) Math.round(settings.held(Setting.LEVELS)),
                (float) settings.held(Setting.SMEAR),
                (float) step.x(),
                (float) step.y(),
                (float) settings.held(Setting.BLUR));
    }

    private static Dab.Smudge smudge(LiveSettings settings, double radius) {
        return new Dab.Smudge(
                (float) settings.held(Setting.SMUDGE),
                (float) settings.held(Setting.SMUDGE_LENGTH),
                (float) heldRadius(radius * Math.exp(settings.held(Setting.SMUDGE_REACH, 20))),
                (float) settings.held(Setting.SMUDGE_REST),
                (int) Math.round(settings.held(Setting.SMUDGE_WELL)),
                (float) settings.get(Setting.SMUDGE_THRESHOLD));
    }
}
