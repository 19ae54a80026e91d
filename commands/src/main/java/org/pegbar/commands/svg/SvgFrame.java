package org.pegbar.commands.svg;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Likeness;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Composite.Exposed;
import org.pegbar.film.library.Composite.Meeting;
import org.pegbar.film.library.Composite.Stacked;
import org.pegbar.film.library.Composite.Tier;
import org.pegbar.film.library.Inked;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Merged;
import org.pegbar.film.render.Evaluation;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.vector.Strokes;
import org.pegbar.io.svg.SvgWriter;

/**
 * Writes the {@link Evaluation} of a frame as SVG: strokes wherever those show what the screen did, and pictures
 * elsewhere. It uses only groups, opacity and masks, since many readers of SVG have no blends.
 */
final class SvgFrame {
    /** A traced line may lie a little to one side, so only a difference of more than this in a pixel counts. */
    private static final int TRACING_TOLERANCE = 96;

    /** The share of a drawing's pixels that tracing may get wrong. */
    private static final double MOST_MISTRACED = 0.01;

    /** A mask darkens the soft edge of what it is made from, where clipping does not; this much of it may pass. */
    private static final int MASKING_TOLERANCE = 24;

    private static final double MOST_MISMASKED = 0.004;

    private final Scene scene;
    private final Library library;
    private final Renderer renderer;
    private final SvgWriter svg;
    private final Set<String> losses = new LinkedHashSet<>();

    /** Whether the frame is one imported picture, such as a scan, whose paper is meant to be lost in tracing. */
    private boolean scan;

    private SvgFrame(Project project) {
        scene = project.scene();
        library = project.library();
        renderer = new Renderer(scene, library, Viewing.FIELD);
        svg = new SvgWriter(scene.field().size());
    }

    /**
     * A frame of the current scene.
     *
     * @param imported whether the project is only a picture that was opened to be traced
     * @param lost hears of what had to be a picture
     */
    static SvgWriter of(Project project, int frame, boolean imported, Consumer<String> lost) {
        SvgFrame writing = new SvgFrame(project);
        writing.whole(frame, imported);
        writing.losses.forEach(lost);
        return writing.svg;
    }

    private void whole(int frame, boolean imported) {
        Stacked tree = Evaluation.of(scene, library, frame).onPaper();
        List<Exposed> leaves = tree.leaves().toList();
        scan = leaves.size() == 1
                && leaves.getFirst().artwork() instanceof Artwork.Drawn(Cel cel)
                && cel.paint().isEmpty()
                && (imported || hasPaper(cel));
        if (scene.field().bulbs()) {
            losses.add("a board's bulbs are embedded as a picture");
            picture(renderer.frame(frame));
        } else {
            add(tree);
        }
    }

    private boolean hasPaper(Cel cel) {
        return alphas(cel).allMatch(alpha -> alpha == 255);
    }

    private void add(Composite tree) {
        switch (tree) {
            case Stacked(List<Tier> tiers) -> stack(tiers);
            case Composite.Slot slot -> add(slot.drawing());
            // White paper is the page that the SVG is put on.
            case Composite.Paper(Colour colour) -> svg.page(colour.equals(Colour.WHITE) ? Colour.CLEAR : colour);
            case Exposed leaf when leaf.shutter().isEmpty() -> exposed(leaf);
            default -> {
                losses.add("what is blurred, has effects or was merged with the paper, is embedded as a picture");
                picture(renderer.plan(tree));
            }
        }
    }

    private void stack(List<Tier> tiers) {
        int flattened = tiers.size();
        while (flattened > 0 && canBeWritten(tiers.subList(0, flattened))) {
            flattened--;
        }
        if (flattened > 0) {
            losses.add("a layer that blends is embedded as one picture with those under it");
            picture(renderer.plan(new Stacked(tiers.subList(0, flattened))));
        }
        for (int index = flattened; index < tiers.size(); index++) {
            tier(tiers.get(index), tiers.subList(0, index));
        }
    }

    private void tier(Tier tier, List<Tier> under) {
        Optional<Plan> base = Optional.of(tier)
                .filter(_ -> tier.meeting() == Meeting.CLIPPED)
                .map(_ -> renderer.plan(new Stacked(under)));
        Optional<Plan> own =
                tier.mask().map(mask -> renderer.plan(Exposed.at(new Artwork.Drawn(mask), Affine.IDENTITY)));
        List<Raster> masks =
                Stream.concat(own.stream(), base.stream()).map(this::raster).toList();
        if (!svg.group(tier.opacity(), masks, () -> add(tier.content()))) {
            losses.add("a layer with paint that is faded, masked or clipped is embedded as a picture");
            Plan alone = alone(tier);
            picture(base.map(shape -> Matte.masked(alone, shape)).orElse(alone));
        }
    }

    private Plan alone(Tier tier) {
        return renderer.plan(new Stacked(List.of(tier.with(Meeting.OVER, Blend.NORMAL))));
    }

    /** Whether the highest of some tiers can be laid plainly on the others, under a mask if it is clipped. */
    private boolean canBeWritten(List<Tier> tiers) {
        Tier top = tiers.getLast();
        if (top.onlyCovers()) {
            return true;
        }
        Plan under = renderer.plan(new Stacked(tiers.subList(0, tiers.size() - 1)));
        Plan alone = alone(top);
        boolean clipped = top.meeting() == Meeting.CLIPPED;
        boolean onlyClipped =
                clipped && top.blend() == Blend.NORMAL && top.mixing().isEmpty();
        Size size = scene.field().size();
        int wrong = new Likeness(size, onlyClipped ? MASKING_TOLERANCE : Likeness.ROUNDING)
                .differing(
                        renderer.plan(new Stacked(tiers)),
                        Pile.of(under, clipped ? Matte.masked(alone, under) : alone));
        return wrong <= (onlyClipped ? MOST_MISMASKED * size.width() * size.height() : 0);
    }

    private void exposed(Exposed leaf) {
        List<Affine> places = leaf.copies().isEmpty()
                ? List.of(leaf.placement())
                : leaf.copies().stream()
                        .map(shift -> shift.then(leaf.placement()))
                        .toList();
        if (leaf.artwork() instanceof Merged merged && places.size() == 1) {
            add(merged.tree()
                    .rewritten(new Composite.Rewriting(
                            Exposed::artwork, mask -> mask, placement -> placement.then(places.getFirst()))));
            return;
        }
        Optional<Inked> strokes = strokes(leaf.artwork()).flatMap(this::rounded);
        if (strokes.isEmpty()) {
            picture(renderer.plan(leaf));
            return;
        }
        Cel paint = strokes.get().pixels();
        if (places.size() > 1 || paint.endless()) {
            picture(renderer.plan(
                    new Exposed(new Artwork.Drawn(paint), leaf.placement(), leaf.copies(), Optional.empty())));
        } else if (!paint.bounds().isEmpty()) {
            svg.picture(
                    Sheet.of(paint, library.swatches()).read(paint.bounds()),
                    Affine.shift(paint.bounds().corner())
                            .then(paint.placement())
                            .then(places.getFirst()));
        }
        places.forEach(place -> svg.strokes(strokes.get().inking().repainted(library.swatches()::resolve), place));
    }

    /** The artwork with its lines traced; empty if that would not look like it. */
    private Optional<Inked> strokes(Artwork artwork) {
        Inked before = Inked.from(artwork, library);
        if (before.pixels().ink().isEmpty()) {
            return Optional.of(before);
        }
        Inked traced = Strokes.traced(artwork, library);
        if (scan || looksLike(library.cel(traced, 1), library.cel(artwork, 1), tolerance(before, traced))) {
            return Optional.of(traced);
        }
        losses.add("pixels that are not clean lines are embedded as a picture");
        return Optional.of(before).filter(inked -> !inked.inking().lines().isEmpty());
    }

    /** The strokes as plain round lines; empty if those would not look like them. */
    private Optional<Inked> rounded(Inked inked) {
        Inking round =
                new Inking(inked.inking().lines().stream().map(InkLine::rounded).toList());
        if (round.equals(inked.inking())
                || looksLike(library.cel(inked.with(round), 1), library.cel(inked, 1), TRACING_TOLERANCE)) {
            return Optional.of(inked.with(round));
        }
        losses.add("strokes of a textured brush are embedded as a picture");
        return Optional.empty();
    }

    /** Paint that tracing finds goes on under the lines, where it shows if they are faint, and only faintly. */
    private int tolerance(Inked before, Inked traced) {
        if (traced.pixels().paint().equals(before.pixels().paint())) {
            return TRACING_TOLERANCE;
        }
        return TRACING_TOLERANCE * alphas(before.pixels()).max().orElse(0) / 255;
    }

    private IntStream alphas(Cel cel) {
        return Arrays.stream(
                        Sheet.of(cel, library.swatches()).read(cel.bounds()).pixels())
                .map(Pixels::alpha);
    }

    private boolean looksLike(Cel traced, Cel drawn, int tolerance) {
        Box box = drawn.placedBounds().union(traced.placedBounds());
        if (box.isEmpty() || (long) box.width() * box.height() > Size.MOST_PIXELS) {
            return false;
        }
        Affine toCorner = Affine.shift(box.corner().times(-1));
        Plan wanted = Sheet.show(drawn, library.swatches(), toCorner, Sampling.SMOOTH);
        Size size = new Size(box.width(), box.height());
        Plan shown = Sheet.show(traced, library.swatches(), toCorner, Sampling.SMOOTH);
        Likeness likeness = new Likeness(size, tolerance);
        // Where paint is see-through, a fault may show twice as much on the page as it does on a clear ground.
        Plan page = new Patch.Solid(Colour.WHITE.pixel());
        int wrong = Math.max(
                likeness.differing(wanted, shown), likeness.differing(Pile.of(page, wanted), Pile.of(page, shown)));
        // Faint pixels, such as a glow's, can never count as wrong, so they must not count as right either.
        return wrong <= MOST_MISTRACED * likeness.differing(wanted, Patch.CLEAR);
    }

    /** Just the part of the field that a plan has something in. */
    private void picture(Plan plan) {
        Box field = scene.field().size().box();
        Plane pixels = Plane.of(Matte.masked(plan, new BoxMatte(field)), field);
        if (!pixels.isEmpty()) {
            svg.picture(
                    pixels.read(pixels.bounds()), Affine.shift(pixels.bounds().corner()));
        }
    }

    private Raster raster(Plan plan) {
        return new Picture(scene.field().size(), plan).draw();
    }
}
