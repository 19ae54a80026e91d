package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.pose.Side;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.timing.Refusal;

/**
 * A character at rest, in its layer's pixels.
 *
 * @param parts from the back to the front
 * @param offcuts for a puppet cut from paper, all the marks on the sheet, in the pixels of its first part
 * @param views how it looks from other sides than the front, if they are drawn
 * @param rigging what was added by hand. If it is not a person's, the figure is no more than a point: its root.
 * @param creases whether its limbs fold over themselves at tight joints. One that was made by the first release only bends,
 *     so that its shots look as they did, until it acts a take again.
 */
public record Puppet(
        Figure figure,
        Facing facing,
        List<PuppetPart> parts,
        Plane offcuts,
        List<PuppetView> views,
        Optional<Rigging> rigging,
        boolean creases) {
    public Puppet {
        views = List.copyOf(views);
        parts = List.copyOf(parts);
        if (bounds(parts).isEmpty()) {
            throw new Refusal("the drawing is empty, so there is nothing to make a puppet of");
        }
    }

    /** A person with nothing added by hand. */
    public Puppet(Figure figure, Facing facing, List<PuppetPart> parts, Plane offcuts, List<PuppetView> views) {
        this(figure, facing, parts, offcuts, views, Optional.empty(), true);
    }

    /** A puppet that has one view. */
    public Puppet(Figure figure, Facing facing, List<PuppetPart> parts, Plane offcuts) {
        this(figure, facing, parts, offcuts, List.of());
    }

    /** A puppet of one drawing. */
    public static Puppet of(Cel cel, Figure figure, Plane offcuts) {
        return new Puppet(figure, Facing.of(figure), List.of(PuppetPart.whole(cel)), offcuts);
    }

    public Rigging byHand() {
        return rigging.orElse(Rigging.NONE);
    }

    public Puppet with(Rigging changed) {
        return new Puppet(
                figure,
                facing,
                parts,
                offcuts,
                views,
                Optional.of(changed).filter(any -> !any.equals(Rigging.NONE)),
                creases);
    }

    /** Its figure, for work that only a person's skeleton allows. */
    public Figure person() {
        if (!byHand().person()) {
            throw new Refusal("this needs a person's skeleton, and this puppet's bones were drawn by hand");
        }
        return figure;
    }

    /** With a joint moved in the drawing, and the ends of all the drawn bones that meet there. */
    public Puppet withJoint(String joint, Point at) {
        Point old = new Armature(this).joint(joint);
        Figure moved = byHand().isDrawn(joint)
                ? figure
                : byHand().person() ? figure.withJoint(joint, at) : new Figure(at, at, at, List.of());
        return withFigure(moved).with(byHand().moved(end -> end.equals(old) ? at : end));
    }

    /** The box around the body, without its props. It stands on the bottom edge. */
    public Box bounds() {
        return bounds(parts);
    }

    private static Box bounds(List<PuppetPart> parts) {
        return parts.stream()
                .filter(part -> !part.isProp())
                .map(PuppetPart::bounds)
                .reduce(Box.EMPTY, Box::union);
    }

    /** The box around its head, if that is a part of its own: the largest that the head's bone carries, features apart. */
    public Optional<Box> head() {
        return head(parts);
    }

    static Optional<Box> head(List<PuppetPart> parts) {
        return parts.stream()
                .filter(part -> part.isOnHead() && FacePart.of(part.name()).isEmpty())
                .map(PuppetPart::bounds)
                .max(Comparator.comparingLong(box -> (long) box.width() * box.height()));
    }

    /** The point on the ground under its hips. */
    public Point footing() {
        return new Point(figure.hips().x(), bounds().bottom());
    }

    /** The load on each hand that holds something. */
    public List<Prop> props() {
        List<Prop> props = new ArrayList<>();
        for (Side side : Side.BOTH) {
            Appendage.Kind arm = Appendage.Kind.arm(side == Side.LEFT);
            double kilograms = parts.stream()
                    .filter(part -> part.joints().contains(arm.jointName(2))
                            || part.joints().contains(arm.jointName(3)))
                    .mapToDouble(PuppetPart::kilograms)
                    .sum();
            if (kilograms > 0) {
                props.add(new Prop(side, kilograms));
            }
        }
        return props;
    }

    /** The same puppet, this tall and standing on this point. */
    public Puppet standing(Point at, double heightPx) {
        // Bounds are whole pixels, so a puppet that is within one of its height is left its size.
        double scale = Math.abs(heightPx - bounds().height()) < 1 ? 1 : heightPx / bounds().height();
        Affine move = Affine.shift(footing().times(-1))
                .then(Affine.scale(scale, scale))
                .then(Affine.shift(at));
        return withFigure(figure.transformed(move))
                .with(byHand().moved(move::apply))
                .withCels(cel -> cel.moved(move), offcuts);
    }

    /** With every drawing of every view changed in the same way, and with these offcuts. */
    public Puppet withCels(UnaryOperator<Cel> change, Plane otherOffcuts) {
        UnaryOperator<List<PuppetPart>> changed =
                all -> all.stream().map(part -> part.withCels(change)).toList();
        return new Puppet(
                figure,
                facing,
                changed.apply(parts),
                otherOffcuts,
                views.stream()
                        .map(view -> new PuppetView(view.viewpoint(), changed.apply(view.parts())))
                        .toList(),
                rigging,
                creases);
    }

    /** Its parts as they show from a side, from the back to the front. */
    public List<PuppetPart> partsSeenFrom(Viewpoint viewpoint) {
        return Turnaround.of(this, viewpoint).map(Turnaround::parts).orElse(parts);
    }

    /** Whether a limb is drawn apart from the trunk, and not in one piece with it. */
    public boolean isCutOut(int limb) {
        String first = figure.name(limb, 1);
        return parts.stream().noneMatch(part -> part.bendsWith(first) && part.bendsWith(Armature.WAIST));
    }

    /** The viewpoints that it is drawn from, the front first. */
    public List<Viewpoint> viewpoints() {
        return Arrays.stream(Viewpoint.values())
                .filter(viewpoint -> viewpoint == Viewpoint.FRONT
                        || Turnaround.of(this, viewpoint).isPresent())
                .toList();
    }

    public Puppet withFigure(Figure changed) {
        return new Puppet(changed, facing, parts, offcuts, views, rigging, creases);
    }

    /** With limbs that fold at tight joints. */
    public Puppet creasing() {
        return new Puppet(figure, facing, parts, offcuts, views, rigging, true);
    }

    public Puppet withFacing(Facing changed) {
        return new Puppet(figure, changed, parts, offcuts, views, rigging, creases);
    }

    /** With a part in place of the one of its name, or else in front of the others. */
    public Puppet with(PuppetPart part) {
        List<PuppetPart> changed = new ArrayList<>(parts);
        changed.replaceAll(old -> old.name().equals(part.name()) ? part : old);
        if (!changed.contains(part)) {
            changed.add(part);
        }
        return new Puppet(figure, facing, changed, offcuts, views, rigging, creases);
    }

    public Puppet without(PuppetPart part) {
        UnaryOperator<List<PuppetPart>> rest = all ->
                all.stream().filter(other -> !other.name().equals(part.name())).toList();
        return new Puppet(
                figure,
                facing,
                rest.apply(parts),
                offcuts,
                views.stream()
                        .map(view -> new PuppetView(view.viewpoint(), rest.apply(view.parts())))
                        .toList(),
                rigging,
                creases);
    }
}
