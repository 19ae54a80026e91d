package org.pegbar.film.perform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.figure.Appendage;
import org.pegbar.cel.figure.CutOut;
import org.pegbar.cel.figure.Figure;
import org.pegbar.cel.figure.JointGuess;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.puppet.Armature;
import org.pegbar.film.puppet.Facing;
import org.pegbar.film.puppet.Flat;
import org.pegbar.film.puppet.Part;
import org.pegbar.film.puppet.Puppet;
import org.pegbar.film.scene.Names;

/** Makes a puppet of a drawing, or of cut-out parts whose names say what they are. */
public final class Assembly {
    /** A part before it is tied to any bone, with what it is and the words that tell it from its fellows. */
    record Piece(Part part, Anatomy anatomy, List<String> which) {
        Cel cel() {
            return part.variants().getFirst().cel();
        }

        Point centre() {
            return cel().placedBounds().centre();
        }
    }

    private final Swatches colours;
    private final List<Piece> pieces = new ArrayList<>();

    /** All the artwork, from the back to the front. */
    private final List<Cel> artwork;

    private Assembly(List<Cel> artwork, Swatches colours) {
        this.artwork = artwork;
        this.colours = colours;
    }

    /** A puppet of one drawing: a photograph, a scan, line art or painted art. Its outline and joints are guessed. */
    public static Puppet of(Cel drawing, Swatches colours) {
        Flat flat = Flat.of(drawing, colours);
        Optional<CutOut> cut = CutOut.of(flat.raster());
        Figure figure =
                JointGuess.of(cut.map(CutOut::character).orElse(flat.raster())).transformed(flat.toLayer());
        // Artwork that needs no cutting keeps its swatches, and so follows its palette.
        return cut.map(out -> Puppet.of(flat.cel(out.character()), figure, Plane.of(out.sheet())))
                .orElseGet(() -> Puppet.of(drawing, figure, Plane.EMPTY));
    }

    /** A puppet of layered artwork, with these joints or else with guessed ones. */
    public static Puppet of(Clipping artwork, Optional<Figure> joints, Swatches colours) {
        Assembly assembly = new Assembly(artwork.cels(), colours);
        assembly.gather(artwork.members(), "", Anatomy.UNKNOWN, List.of());
        List<Piece> pieces = assembly.pieces;

        if (pieces.size() < 2 && joints.isEmpty()) {
            return of(
                    pieces.isEmpty()
                            ? assembly.merged(artwork.cels())
                            : pieces.getFirst().cel(),
                    colours);
        }
        Figure figure = joints.orElseGet(() -> new CutOutJoints(pieces, colours).figure());
        Armature armature = new Armature(new Puppet(
                figure, Facing.FRONT, pieces.stream().map(Piece::part).toList(), Plane.EMPTY));
        List<Part> parts = pieces.stream()
                .map(piece -> piece.part().withJoints(assembly.bonesFor(piece, armature)))
                .toList();
        return new Puppet(figure, Facing.of(figure), parts, Plane.EMPTY);
    }

    /** Painting programs start with an opaque layer, and call it anything. */
    private boolean isSheetOfPaper(Clipping layer) {
        Box box = artwork.getFirst().placedBounds();
        return artwork.size() > 1
                && layer.cels().equals(artwork.subList(0, 1))
                && artwork.stream().map(Cel::placedBounds).allMatch(other -> other.isEmpty() || box.contains(other))
                && Arrays.stream(Flat.of(artwork.getFirst(), colours).raster().pixels())
                        .allMatch(pixel -> pixel != 0);
    }

    /** Members whose names say nothing are what their group is. Those in a row, such as line over colour, become one piece. */
    private void gather(List<Clipping> members, String group, Anatomy whole, List<String> which) {
        Anatomy each = Anatomy.of(group) == Anatomy.UNKNOWN ? Anatomy.ofEach(group) : Anatomy.UNKNOWN;
        List<Clipping> unnamed = new ArrayList<>();
        for (Clipping member : members) {
            Anatomy own = Anatomy.of(member.name());
            List<String> told = Anatomy.which(member.name()).isEmpty() ? which : Anatomy.which(member.name());
            boolean holdsParts = holdsParts(member);
            if (own == Anatomy.UNKNOWN && each == Anatomy.UNKNOWN && !holdsParts && !isSheetOfPaper(member)) {
                unnamed.add(member);
                continue;
            }
            addAsOne(unnamed, group, whole, which);
            Anatomy anatomy = own != Anatomy.UNKNOWN ? own : each != Anatomy.UNKNOWN ? each : whole;
            if (holdsParts) {
                gather(member.members(), member.name(), anatomy, told);
            } else if (own != Anatomy.UNKNOWN || each != Anatomy.UNKNOWN) {
                add(member, anatomy, told);
            }
        }
        addAsOne(unnamed, group, whole, which);
    }

    private static boolean holdsParts(Clipping group) {
        Anatomy anatomy = Anatomy.of(group.name());
        boolean plural = anatomy == Anatomy.UNKNOWN && Anatomy.ofEach(group.name()) != Anatomy.UNKNOWN;
        return !anatomy.swaps()
                && anatomy != Anatomy.PROP
                && anatomy != Anatomy.PAPER
                && group.members().stream()
                        .anyMatch(member -> Anatomy.of(member.name()) != Anatomy.UNKNOWN
                                || holdsParts(member)
                                || (plural && !Anatomy.which(member.name()).isEmpty()));
    }

    private void addAsOne(List<Clipping> layers, String group, Anatomy anatomy, List<String> which) {
        if (!layers.isEmpty()) {
            add(Clipping.group(group.isEmpty() ? layers.getLast().name() : group, layers), anatomy, which);
            layers.clear();
        }
    }

    private void add(Clipping clipping, Anatomy anatomy, List<String> which) {
        List<Cel> cels = clipping.cels();
        if (anatomy == Anatomy.PAPER
                || cels.stream().allMatch(cel -> cel.bounds().isEmpty())) {
            return;
        }
        List<Part.Variant> variants = anatomy.swaps() && !clipping.members().isEmpty()
                ? clipping.members().stream()
                        .map(member -> new Part.Variant(Anatomy.plain(member.name()), merged(member.cels())))
                        .toList()
                : List.of(new Part.Variant(Part.PLAIN, merged(cels)));
        String name = Names.unused(
                Anatomy.plain(clipping.name()),
                pieces.stream().map(piece -> piece.part().name()).toList());
        double kilograms = anatomy == Anatomy.PROP ? Anatomy.kilograms(clipping.name()) : 0;
        pieces.add(new Piece(new Part(name, variants, List.of(), kilograms), anatomy, which));
    }

    private Cel merged(List<Cel> cels) {
        if (cels.size() == 1) {
            return cels.getFirst();
        }
        Flat flat = Flat.of(cels, colours);
        return flat.cel(flat.raster());
    }

    private List<String> bonesFor(Piece piece, Armature armature) {
        Figure figure = armature.figure();
        OptionalInt limb = limbOf(piece, figure);
        return switch (piece.anatomy()) {
            case FEATURE, HEADGEAR, HEAD -> List.of(Armature.HEAD);
            case HAND, PROP ->
                List.of(limb.isPresent() ? armature.carrierAt(figure.name(limb.getAsInt(), 2)) : Armature.NECK);
            case ARM, LEG, TAIL, CAPE -> limb.isPresent() ? bones(armature, limb.getAsInt()) : List.of(Armature.WAIST);
            case HAIR -> limb.isPresent() ? bones(armature, limb.getAsInt()) : List.of(Armature.HEAD);
            case BODY, UNKNOWN, PAPER -> unclaimed(piece, armature);
        };
    }

    /** The trunk, and every limb that has no cut-out of its own. */
    private List<String> unclaimed(Piece piece, Armature armature) {
        Set<String> claimed = new HashSet<>();
        for (Piece other : pieces) {
            if (other.anatomy() == Anatomy.HEAD && piece.anatomy() == Anatomy.BODY) {
                claimed.add(Armature.HEAD);
            } else if (other.anatomy() != Anatomy.HAND && other.anatomy() != Anatomy.PROP) {
                limbOf(other, armature.figure()).ifPresent(limb -> claimed.addAll(bones(armature, limb)));
            }
        }
        return armature.links().stream()
                .map(Armature.Link::name)
                .filter(bone -> !claimed.contains(bone))
                .toList();
    }

    private static List<String> bones(Armature armature, int limb) {
        return armature.links().stream()
                .filter(link -> link.limb() == limb)
                .map(Armature.Link::name)
                .toList();
    }

    /** The nearest limb of a piece's kind, among those that have a joint in it or beside it. */
    private static OptionalInt limbOf(Piece piece, Figure figure) {
        Predicate<Appendage.Kind> suits = switch (piece.anatomy()) {
            case ARM, HAND, PROP -> Appendage.Kind::isArm;
            case LEG -> kind -> kind.isLeg() || (kind.isArm() && figure.onAllFours());
            case HAIR -> Appendage.Kind.HAIR::equals;
            case TAIL, CAPE -> Appendage.Kind.TAIL::equals;
            default -> _ -> false;
        };
        Box box = piece.cel().placedBounds();
        Box near = box.grown(Math.max(box.width(), box.height()) / 4);
        return IntStream.range(0, figure.limbs().size())
                .filter(limb -> suits.test(figure.limbs().get(limb).kind()))
                .filter(limb -> piece.anatomy() == Anatomy.PROP
                        || figure.limbs().get(limb).joints().stream()
                                .anyMatch(at -> near.contains((int) at.x(), (int) at.y())))
                .boxed()
                .min(Comparator.comparingDouble(limb -> distance(figure.limbs().get(limb), piece.centre())))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    private static double distance(Appendage limb, Point point) {
        return limb.joints().get(1).distanceTo(point) + limb.end().distanceTo(point);
    }
}
