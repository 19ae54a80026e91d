package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.PlaneSplit;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.mesh.BentMesh;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.puppet.mesh.Fold;
import org.pegbar.puppet.mesh.TexturedMeshPlan;

/** Paints a puppet in a stance. Parts keep their drawn order, except for limbs that reach well in front or behind. */
public final class PuppetPainter {
    /** Bounds the work for a puppet that is magnified far beyond any screen. */
    private static final double TALLEST_PX = 8192;

    private static final long BYTES_A_PART = 2000;
    private static final Memo<Makings, PuppetPainter> PAINTERS =
            new Memo<>(painter -> BYTES_A_PART * painter.parts.size());

    /** While one puppet is dragged or drawn beside, the others are asked for again and again as they were. */
    private static final Memo<Showing, TexturedMeshPlan> SHOWN = new Memo<>(TexturedMeshPlan::bytes);

    private record Makings(Puppet puppet, Swatches colours, Viewpoint viewpoint) {}

    private record Showing(Object painter, Stance stance, Affine toScreen) {}

    private record Piece(int part, double depth, BentMesh.Piece triangles) {
        static final Comparator<Piece> BACK_TO_FRONT = Comparator.comparingInt(Piece::level)
                .thenComparingInt(Piece::part)
                .thenComparingDouble(Piece::depth);

        int level() {
            return depth >= 1 ? 1 : depth <= -1 ? -1 : 0;
        }
    }

    private final Puppet puppet;
    private final List<PuppetPart> parts;
    private final Viewpoint viewpoint;
    private final Swatches colours;
    private final Armature armature;
    private final double sizePx;

    /** For each part, the bones that move it. */
    private final List<List<Integer>> links;

    private final List<SkinnedDrawing.Bracing> bracings;

    /** Stands for this painter in a draft's key, which must not keep the puppet's drawings in use. */
    private final Object identity = new Object();

    /** A painter is safe on any thread. */
    public static PuppetPainter of(Puppet puppet, Swatches colours) {
        return of(puppet, colours, Viewpoint.FRONT);
    }

    private static PuppetPainter of(Puppet puppet, Swatches colours, Viewpoint viewpoint) {
        return PAINTERS.get(
                new Makings(puppet, colours, viewpoint), () -> new PuppetPainter(puppet, colours, viewpoint));
    }

    private PuppetPainter(Puppet puppet, Swatches colours, Viewpoint viewpoint) {
        this.puppet = puppet;
        this.viewpoint = viewpoint;
        parts = puppet.partsSeenFrom(viewpoint);
        this.colours = colours;
        armature = new Armature(puppet).seenFrom(viewpoint);
        Box bounds = puppet.bounds();
        sizePx = Math.max(bounds.width(), bounds.height());
        links = parts.stream().map(this::linksOf).toList();
        bracings = IntStream.range(0, parts.size()).mapToObj(this::bracing).toList();
    }

    /** The painter of the view that a stance shows. */
    private PuppetPainter viewOf(Stance stance) {
        return stance.viewpoint() == viewpoint ? this : of(puppet, colours, stance.viewpoint());
    }

    /** Paints at {@code detail} pixels to one of the layer's. */
    public Cel paint(Stance stance, double detail) {
        double scale = Math.min(detail, TALLEST_PX / sizePx);
        TexturedMeshPlan collage = show(stance, Affine.scale(scale, scale));
        return Cel.BLANK.withInk(Plane.of(collage, collage.bounds())).moved(Affine.scale(1 / scale, 1 / scale));
    }

    /** Paints as {@link #paint} does, but more slowly, keeping its parts' ink, paint and swatches apart. */
    public Cel paintInPlanes(Stance stance, double detail) {
        double scale = Math.min(detail, TALLEST_PX / sizePx);
        Affine enlarged = Affine.scale(scale, scale);
        PuppetPainter view = viewOf(stance);
        TexturedMeshPlan collage = view.show(stance, enlarged);
        return PlaneSplit.of(
                        collage,
                        view.parts.stream().map(part -> part.cel(stance)).toList(),
                        tint -> view.show(stance, enlarged, tint),
                        colours,
                        Place.touching(collage.bounds()))
                .moved(Affine.scale(1 / scale, 1 / scale));
    }

    /** The puppet as it looks when its layer's pixels are taken to the screen's, with no picture made in between. */
    public TexturedMeshPlan show(Stance stance, Affine toScreen) {
        return SHOWN.draft(
                new Showing(identity, stance, toScreen),
                () -> viewOf(stance).show(stance, toScreen, UnaryOperator.identity()));
    }

    private TexturedMeshPlan show(Stance stance, Affine toScreen, UnaryOperator<Cel> tint) {
        return new TexturedMeshPlan(
                pieces(stance, toScreen, tint).stream().map(Piece::triangles).toList());
    }

    /** Roughly the box on the layer that holds the puppet in a stance, props and all. */
    public Box reach(Stance stance) {
        return viewOf(stance).reachOfParts(stance);
    }

    private Box reachOfParts(Stance stance) {
        Armature.Placing placing = armature.place(stance);
        Box reach = Box.EMPTY;
        for (int part = 0; part < links.size(); part++) {
            reach = reach.union(
                    skin(part, stance, UnaryOperator.identity()).reach(rods(placing::rods, part), placing.toLayer()));
        }
        return reach;
    }

    private List<Piece> pieces(Stance stance, Affine toScreen, UnaryOperator<Cel> tint) {
        Armature.Placing placing = armature.place(stance);
        Affine toPixels = placing.toLayer().then(toScreen);
        List<Piece> pieces = new ArrayList<>();
        Optional<PuppetFace> face = stance.face().map(_ -> new PuppetFace(parts));
        for (int part = 0; part < links.size(); part++) {
            PuppetPart drawn = parts.get(part);
            int first = links.get(part).getFirst();
            Optional<UnaryOperator<Point>> warp =
                    links.get(part).size() > 1 ? Optional.empty() : face.flatMap(own -> own.warp(drawn, stance));
            if (warp.isPresent()) {
                Affine carry =
                        armature.bones().get(first).carryStiffly(placing.bones().get(first));
                pieces.add(new Piece(
                        part,
                        stance.bend(armature.links().get(first).name()).depth(),
                        FaceSheet.of(tint.apply(drawn.cel(stance)), colours).bent(warp.get(), carry.then(toPixels))));
                continue;
            }
            Iterator<BentMesh.Piece> byBone = skin(part, stance, tint)
                    .bent(rods(placing::rods, part), toPixels, toScreen.magnification())
                    .iterator();
            for (int link : linksOfRods(part)) {
                pieces.add(new Piece(
                        part, stance.bend(armature.links().get(link).name()).depth(), byBone.next()));
            }
        }
        pieces.sort(Piece.BACK_TO_FRONT);
        return pieces;
    }

    private SkinnedDrawing skin(int part, Stance stance, UnaryOperator<Cel> tint) {
        return SkinnedDrawing.of(tint.apply(parts.get(part).cel(stance)), colours, bracings.get(part));
    }

    private SkinnedDrawing.Bracing bracing(int part) {
        List<Integer> own = linksOfRods(part);
        List<Integer> hinged = links.get(part).stream()
                .filter(link -> armature.curveOf(link).isEmpty()
                        && isHinged(armature.links().get(link), own))
                .toList();
        Stream<Bone> curved = links.get(part).stream()
                .filter(link -> !armature.curveOf(link).isEmpty())
                .flatMap(link -> armature.rods(link).stream());
        return new SkinnedDrawing.Bracing(
                rods(armature::rods, part),
                Stream.concat(hinged.stream().map(armature.bones()::get), curved)
                        .map(Bone::from)
                        .toList(),
                hinged.stream()
                        .filter(link ->
                                puppet.creases() && armature.links().get(link).limb() != Armature.NONE)
                        .map(link -> fold(link, own))
                        .toList(),
                links.get(part).stream()
                        .filter(link -> puppet.byHand()
                                .isDrawn(armature.links().get(link).name()))
                        .flatMap(link -> armature.rods(link).stream())
                        .toList(),
                own.stream().noneMatch(link -> armature.curveOf(link).isEmpty()),
                sizePx);
    }

    /** The elbows and knees of a part are hinges, and so are the shoulders and hips where it also has what they turn on. */
    private boolean isHinged(Armature.Link link, List<Integer> own) {
        return !link.bone().trunk() && !armature.isLoose(link) && link.segment() < 2 && own.contains(link.parent());
    }

    private Fold fold(int link, List<Integer> own) {
        Set<String> branch = armature.branch(link);
        return new Fold(
                own.indexOf(link),
                own.indexOf(armature.links().get(link).parent()),
                IntStream.range(0, own.size())
                        .filter(rod -> branch.contains(
                                armature.links().get(own.get(rod)).name()))
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** Of something that there is for every rod, those of one part's. */
    private <T> List<T> rods(IntFunction<List<T>> ofLink, int part) {
        return links.get(part).stream()
                .flatMap(link -> ofLink.apply(link).stream())
                .toList();
    }

    private List<Integer> linksOfRods(int part) {
        return rods(link -> Collections.nCopies(armature.rods(link).size(), link), part);
    }

    /** A part with no bones, or whose limb has been taken away, rides on the nearest bone or bends with the nearest curve. */
    private List<Integer> linksOf(PuppetPart part) {
        List<Integer> named = IntStream.range(0, armature.links().size())
                .filter(link -> part.bendsWith(armature.links().get(link).name()))
                .boxed()
                .toList();
        if (!named.isEmpty()) {
            return named;
        }
        int nearest = Bone.nearest(
                armature.bones(), part.cel(Stance.REST).placedBounds().centre());
        return armature.curveOf(nearest).isEmpty() ? List.of(nearest) : armature.curveOf(nearest);
    }
}
