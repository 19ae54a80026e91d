package org.pegbar.puppet.assembly;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.PuppetView;
import org.pegbar.puppet.Scissors;
import org.pegbar.puppet.feature.FaceLookName;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.CutOut;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.figure.HandOnHip;
import org.pegbar.puppet.figure.JointGuess;
import org.pegbar.timing.Spelling;

/** Makes a puppet of a drawing, or of cut-out parts whose names say what they are. */
public final class Assembly {
    /** A part before it is tied to any bone, with what it is and the words that tell it from its fellows. */
    record Piece(PuppetPart part, PartName kind, List<String> which) {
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
        FlattenedCel flat = FlattenedCel.of(drawing, colours);
        Optional<CutOut> cut = CutOut.of(flat.raster());
        Raster character = cut.map(CutOut::character).orElse(flat.raster());
        Figure figure = JointGuess.of(character);
        List<Scissors> cuts = new ArrayList<>();
        List<OverlaidHand> hands = new ArrayList<>();
        for (HandOnHip hand : HandOnHip.find(character, cut.isPresent(), figure)) {
            Raster freed = hand.freed(character);
            Figure guess = JointGuess.of(freed);
            if (hand.freedAnArm(figure, guess)) {
                OverlaidHand.of(hand, character, guess).ifPresent(hands::add);
                character = freed;
                figure = guess;
                cuts.add(new Scissors(
                        List.of(
                                flat.toLayer().apply(hand.from()),
                                flat.toLayer().apply(hand.to())),
                        hand.cutWidthPx() * flat.toLayer().magnification()));
            }
        }
        figure = figure.transformed(flat.toLayer());
        // Artwork that needs no cutting out keeps its swatches, and so follows its palette.
        Puppet puppet = cut.isPresent()
                ? Puppet.of(flat.cel(character), figure, Plane.of(cut.get().sheet()))
                : Puppet.of(drawing, figure, Plane.EMPTY);
        for (Scissors scissors : cut.isPresent() ? List.<Scissors>of() : cuts) {
            puppet = scissors.cut(puppet);
        }
        for (OverlaidHand hand : hands) {
            puppet = hand.liftedFrom(
                    puppet, cut.map(paper -> flat.cel(paper.character())).orElse(drawing), flat.toLayer());
        }
        return puppet;
    }

    /** A puppet of layered artwork, with these joints or else with guessed ones. */
    public static Puppet of(NamedCutOut artwork, Optional<Figure> joints, Swatches colours) {
        List<NamedCutOut> front = artwork.members().stream()
                .filter(member -> !NamedCutOut.isView(member.name()))
                .toList();
        if (front.isEmpty() || front.size() == artwork.members().size()) {
            return ofOneView(artwork, joints, colours);
        }
        Puppet puppet = ofOneView(NamedCutOut.group(artwork.name(), front), joints, colours);
        List<PuppetView> views = artwork.members().stream()
                .filter(member -> NamedCutOut.isView(member.name()))
                .map(group -> view(group, puppet, colours))
                .toList();
        return new Puppet(puppet.figure(), Facing.FRONT, puppet.parts(), puppet.offcuts(), views);
    }

    /** A view that is one picture is the body, drawn again. */
    private static PuppetView view(NamedCutOut group, Puppet front, Swatches colours) {
        Assembly assembly = new Assembly(group.cels(), colours);
        if (group.members().isEmpty()) {
            assembly.add(NamedCutOut.of("body", group.cel()), PartName.BODY, List.of());
        }
        assembly.gather(
                group.members().stream()
                        .map(member ->
                                new NamedCutOut(PartName.withoutView(member.name()), member.cel(), member.members()))
                        .toList(),
                "",
                PartName.UNKNOWN,
                List.of());
        return new PuppetView(PartName.viewpoint(group.name()).orElseThrow(), assembly.tied(new Armature(front)));
    }

    private static Puppet ofOneView(NamedCutOut artwork, Optional<Figure> joints, Swatches colours) {
        Assembly assembly = new Assembly(artwork.cels(), colours);
        assembly.gather(artwork.members(), "", PartName.UNKNOWN, List.of());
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
        return new Puppet(figure, Facing.of(figure), assembly.tied(armature), Plane.EMPTY);
    }

    private List<PuppetPart> tied(Armature armature) {
        return pieces.stream()
                .map(piece -> piece.part().withJoints(bonesFor(piece, armature)))
                .toList();
    }

    /** Painting programs start with an opaque layer, and call it anything. */
    private boolean isSheetOfPaper(NamedCutOut layer) {
        Box box = artwork.getFirst().placedBounds();
        return artwork.size() > 1
                && layer.cels().equals(artwork.subList(0, 1))
                && artwork.stream().map(Cel::placedBounds).allMatch(other -> other.isEmpty() || box.contains(other))
                && Arrays.stream(FlattenedCel.of(artwork.getFirst(), colours)
                                .raster()
                                .pixels())
                        .allMatch(pixel -> pixel != 0);
    }

    /** Members whose names say nothing are what their group is. Those in a row, such as line over colour, become one piece. */
    private void gather(List<NamedCutOut> members, String group, PartName whole, List<String> which) {
        PartName each = PartName.of(group) == PartName.UNKNOWN ? PartName.ofEach(group) : PartName.UNKNOWN;
        List<NamedCutOut> unnamed = new ArrayList<>();
        for (NamedCutOut member : members) {
            PartName own = PartName.of(member.name());
            List<String> told = PartName.which(member.name()).isEmpty() ? which : PartName.which(member.name());
            boolean holdsParts = holdsParts(member);
            if (own == PartName.UNKNOWN && each == PartName.UNKNOWN && !holdsParts && !isSheetOfPaper(member)) {
                unnamed.add(member);
                continue;
            }
            addAsOne(unnamed, group, whole, which);
            PartName kind = own != PartName.UNKNOWN ? own : each != PartName.UNKNOWN ? each : whole;
            if (holdsParts) {
                gather(member.members(), member.name(), kind, told);
            } else if (own != PartName.UNKNOWN || each != PartName.UNKNOWN) {
                add(member, kind, told);
            }
        }
        addAsOne(unnamed, group, whole, which);
    }

    private static boolean holdsParts(NamedCutOut group) {
        PartName kind = PartName.of(group.name());
        boolean plural = kind == PartName.UNKNOWN && PartName.ofEach(group.name()) != PartName.UNKNOWN;
        return !kind.swaps()
                && !isSetOfBrows(group)
                && kind != PartName.PROP
                && kind != PartName.PAPER
                && group.members().stream()
                        .anyMatch(member -> PartName.of(member.name()) != PartName.UNKNOWN
                                || holdsParts(member)
                                || (plural && !PartName.which(member.name()).isEmpty()));
    }

    /** A group of brows may as well hold the left one and the right one, so it swaps only if a member is named for a look. */
    private static boolean isSetOfBrows(NamedCutOut group) {
        return FacePart.BROWS.test(group.name())
                && group.members().stream()
                        .anyMatch(member -> FaceLookName.of(member.name()).isPresent());
    }

    private void addAsOne(List<NamedCutOut> layers, String group, PartName kind, List<String> which) {
        if (!layers.isEmpty()) {
            add(NamedCutOut.group(group.isEmpty() ? layers.getLast().name() : group, layers), kind, which);
            layers.clear();
        }
    }

    private void add(NamedCutOut cutOut, PartName kind, List<String> which) {
        List<Cel> cels = cutOut.cels();
        if (kind == PartName.PAPER || cels.stream().allMatch(cel -> cel.bounds().isEmpty())) {
            return;
        }
        List<PuppetPart.Variant> variants = (kind.swaps() || isSetOfBrows(cutOut))
                        && !cutOut.members().isEmpty()
                ? cutOut.members().stream()
                        .map(member -> new PuppetPart.Variant(PartName.plain(member.name()), merged(member.cels())))
                        .toList()
                : List.of(new PuppetPart.Variant(PuppetPart.PLAIN, merged(cels)));
        String name = Spelling.firstFree(
                PartName.plain(cutOut.name()),
                pieces.stream()
                        .map(piece -> Spelling.folded(piece.part().name()))
                        .collect(Collectors.toSet()));
        double kilograms = kind == PartName.PROP ? PartName.kilograms(cutOut.name()) : 0;
        pieces.add(new Piece(new PuppetPart(name, variants, List.of(), kilograms), kind, which));
    }

    private Cel merged(List<Cel> cels) {
        if (cels.size() == 1) {
            return cels.getFirst();
        }
        FlattenedCel flat = FlattenedCel.of(cels, colours);
        return flat.cel(flat.raster());
    }

    private List<String> bonesFor(Piece piece, Armature armature) {
        Figure figure = armature.figure();
        OptionalInt limb = limbOf(piece, figure);
        return switch (piece.kind()) {
            case PUPIL, FEATURE, HEADGEAR, HEAD -> List.of(Armature.HEAD);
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
            if (other.kind() == PartName.HEAD && piece.kind() == PartName.BODY) {
                claimed.add(Armature.HEAD);
            } else if (other.kind() != PartName.HAND && other.kind() != PartName.PROP) {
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
        Predicate<Appendage.Kind> suits = switch (piece.kind()) {
            case ARM, HAND, PROP -> Appendage.Kind::isArm;
            case LEG -> drawn -> drawn.isLeg() || (drawn.isArm() && figure.onAllFours());
            case HAIR -> Appendage.Kind.HAIR::equals;
            case TAIL, CAPE -> Appendage.Kind.TAIL::equals;
            default -> _ -> false;
        };
        Box box = piece.cel().placedBounds();
        Box near = box.grown(Math.max(box.width(), box.height()) / 4);
        return IntStream.range(0, figure.limbs().size())
                .filter(limb -> suits.test(figure.limbs().get(limb).kind()))
                .filter(limb -> piece.kind() == PartName.PROP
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
