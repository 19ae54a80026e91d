package org.pegbar.film.rework;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.KeyMove;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Anchor;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/** Moves layers for good. No pixel is made, changed or lost. */
public final class Translating {
    private Translating() {}

    /** With a layer's drawings on some frames moved, or those of every layer in a group. */
    public static Project layer(Project project, Layer layer, Frames frames, Point by) {
        Project moved = project;
        for (Layer member : layer.flattened().toList()) {
            if (frames.equals(Frames.ALL) && PuppetLayer.find(project, member).isPresent()) {
                // A puppet stands where its stances put it, so it is its peg that must move.

                moved = moved.changeLayer(member.name(), puppet -> puppet.withPeg(shifted(puppet.peg(), by)));
                continue;
            }
            if (member.content() instanceof Column) {
                if (frames.equals(Frames.ALL)) {
                    moved = moved.changeLayer(member.name(), still -> Predominant.surrounded(still, project));
                }
                moved = drawings(moved, moved.scene().layer(member.name()), frames, by);
            }
            if (frames.equals(Frames.ALL)) {
                moved = Reworking.spares(moved, member.name(), spare -> spare.moved(by))
                        .changeLayer(member.name(), whole -> belongings(whole, by));
            }
        }
        return moved;
    }

    private static Peg shifted(Peg peg, Point by) {
        return peg.withCurve(Channel.X, raised(peg.curve(Channel.X), by.x()))
                .withCurve(Channel.Y, raised(peg.curve(Channel.Y), by.y()));
    }

    private static Curve raised(Curve curve, double by) {
        return (curve.keys().isEmpty() ? new Curve(List.of(new Curve.Key(1, 0, Ease.EVEN))) : curve).raised(by);
    }

    /** A live in-between whose keys both move follows them by itself. */
    private static Project drawings(Project project, Layer layer, Frames frames, Point by) {
        Library library = project.library();
        KeyMove move = new KeyMove(layer.name(), frames, by::plus);
        Reworking reworking = new Reworking(project, layer, frames);
        return move.follow(
                project,
                reworking.apply(frame -> project.artwork(layer)
                        .on(frame)
                        .filter(artwork -> !reworking.follows(artwork))
                        .filter(artwork -> !(artwork instanceof Inbetween inbetween
                                && move.carries(layer.column(), frame, inbetween)))
                        .map(artwork -> frames.equals(Frames.ALL)
                                ? artwork
                                : Predominant.surrounding(layer, project, Optional.of(artwork))
                                        .orElse(artwork))
                        .map(artwork ->
                                (artwork.needs().isEmpty() ? artwork : Reworked.part(artwork, library)).moved(by))));
    }

    /** The pivot goes too, so a layer that is scaled or turned still moves just that far on the field. */
    private static Layer belongings(Layer layer, Point by) {
        Layer masked = new LayerMask(layer).changeAll(mask -> mask.moved(Affine.shift(by)));
        Look look = masked.look().withBackground(layer.look().background().map(background -> background.moved(by)));
        return masked.withLook(look)
                .withPeg(masked.peg().withPivot(layer.peg().pivot().plus(by)));
    }

    /** With a field of another size, which has the same artwork, in the same light, at its anchor. */
    public static Project refield(Project project, Size size, Anchor anchor) {
        Scene before = project.scene();
        Field field = before.field().withSize(size);
        Point shift = anchor.in(size).minus(anchor.in(before.field().size()));
        Point by = new Point(Math.rint(shift.x()), Math.rint(shift.y()));
        List<Layer> locked = before.allLayers().stream()
                .filter(layer -> layer.is(Look.Trait.LOCKED))
                .toList();
        Project moved = lock(project, locked, false);
        for (Layer layer : before.layers()) {
            moved = layer(moved, layer, Frames.ALL, by);
        }
        UnaryOperator<Peg> relit = peg -> peg.withStack(peg.stack().shifted(by));
        moved = moved.changeScene(scene -> scene.changeLayers(layer -> layer.withPeg(relit.apply(layer.peg()))));
        Rig rig = before.rig().withCamera(relit.apply(before.rig().camera()).withPivot(field.centre()));
        for (Map.Entry<String, Peg> peg : before.rig().pegs().entrySet()) {
            rig = rig.withPeg(
                    peg.getKey(),
                    peg.getValue().withPivot(peg.getValue().pivot().plus(by)));
        }
        Scene after = lock(moved, locked, true)
                .scene()
                .withField(field)
                .withRig(rig)
                .withGuides(before.guides().stream()
                        .map(guide -> guide.withPoints(
                                guide.points().stream().map(by::plus).toList()))
                        .toList())
                .withPoints(before.points().stream().map(by::plus).toList());
        return moved.changeScene(_ -> after);
    }

    private static Project lock(Project project, List<Layer> layers, boolean on) {
        Project changed = project;
        for (Layer layer : layers) {
            changed = changed.changeLayer(layer.name(), found -> found.with(Look.Trait.LOCKED, on));
        }
        return changed;
    }
}
