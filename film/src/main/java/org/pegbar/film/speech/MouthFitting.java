package org.pegbar.film.speech;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.MouthChart;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Gives a face a {@link MouthSet}: a puppet as a part on its head, and a drawn face as a layer just above it. */
public record MouthFitting(Project project, Layer face, int frame) {
    private static final String MOUTH = "mouth";

    /** A face's layer, given that or the set of mouths just above it. */
    public static Layer faceOf(Scene scene, Layer layer) {
        return scene.sibling(layer, -1)
                .filter(_ -> FaceNames.MOUTH.test(layer.name()))
                .orElse(layer);
    }

    /** The place and the width are in the face's own pixels. */
    public Project fitted(MouthStyle style, Optional<Point> at, Optional<Double> widthPx) {
        Optional<PuppetLayer> puppet = PuppetLayer.find(project, face);
        return puppet.isPresent() ? onPuppet(puppet.get(), style, at, widthPx) : onDrawing(style, at, widthPx);
    }

    /** The layer whose mouths a new set would take the place of: the puppet's own, or the set above a drawn face. */
    public Optional<Layer> replaced() {
        return PuppetLayer.find(project, face)
                .map(puppet -> Optional.of(face)
                        .filter(_ -> puppet.role().puppet().parts().stream()
                                .anyMatch(part -> FaceNames.MOUTH.test(part.name()))))
                .orElseGet(() -> project.scene().sibling(face, 1).filter(this::isSet));
    }

    private Map<MouthShape, Cel> drawn(List<Cel> under, MouthSet set) {
        return set.drawnOn(
                under, project.library().swatches(), project.scene().field().paper());
    }

    private Project onDrawing(MouthStyle style, Optional<Point> at, Optional<Double> widthPx) {
        Cel drawing = project.cel(face.name(), frame);
        Box box = drawing.placedBounds();
        if (box.isEmpty()) {
            throw new Refusal("there is no face on '" + face.name() + "' on frame " + frame);
        }
        Map<MouthShape, Cel> cels = drawn(
                List.of(drawing),
                new MouthSet(
                        style,
                        at.orElse(new Point(box.centre().x(), box.top() + 0.72 * box.height())),
                        widthPx.orElse(0.3 * box.width())));
        Optional<Layer> old = replaced();
        String name = old.map(Layer::name).orElseGet(() -> project.scene().unusedLayerName(MOUTH));
        Project fitted = old.isPresent()
                ? project
                : project.changeScene(scene -> scene.replaceLayer(
                        face.name(), same -> List.of(same, new Layer(name, Column.EMPTY, Look.PLAIN, same.peg()))));
        for (MouthShape shape : MouthShape.ALL) {
            Shelf<Drawing> drawings = fitted.library().drawings();
            OptionalInt replaced = fitted.scene()
                    .layer(name)
                    .drawings()
                    .filter(number -> drawings.get(number).label().equals(shape.name()))
                    .findFirst();
            Drawing mouth = Drawing.of(shape.name(), cels.getOrDefault(shape, Cel.BLANK));
            fitted = replaced.isPresent()
                    ? fitted.withLibrary(fitted.library().withDrawings(drawings.with(replaced.getAsInt(), mouth)))
                    : fitted.expose(name, Frames.of(1), mouth);
        }
        return fitted;
    }

    private boolean isSet(Layer layer) {
        return FaceNames.MOUTH.test(layer.name())
                && LayerDrawings.find(project, layer.name())
                        .filter(drawings -> drawings.names()
                                .containsAll(MouthShape.ALL.stream()
                                        .map(MouthShape::name)
                                        .toList()))
                        .isPresent();
    }

    /** Where a stance takes whatever is drawn on the head. */
    private static Affine headIn(Puppet puppet, Stance stance) {
        Armature armature = new Armature(puppet);
        Armature.Placing placing = armature.place(stance);
        int head = armature.indexOf(Armature.HEAD);
        return armature.bones()
                .get(head)
                .carryStiffly(placing.bones().get(head))
                .then(placing.toLayer());
    }

    /** A mouth that the puppet has keeps its other drawings, which swaps may name. */
    private Project onPuppet(PuppetLayer layer, MouthStyle style, Optional<Point> at, Optional<Double> widthPx) {
        Puppet puppet = layer.role().puppet();
        Optional<PuppetPart> old = puppet.parts().stream()
                .filter(part -> FaceNames.MOUTH.test(part.name()))
                .findFirst();
        Optional<Box> oldPlace =
                old.map(part -> part.variants().getFirst().cel().placedBounds());
        Point head = puppet.person().head();
        Point neck = puppet.figure().neck();
        Affine toDrawn = layer.stanceOn(frame)
                .map(stance -> headIn(puppet, stance).inverse())
                .orElse(Affine.IDENTITY);
        Map<MouthShape, Cel> cels = drawn(
                puppet.parts().stream()
                        .filter(part -> !old.equals(Optional.of(part)))
                        .map(part -> part.cel(Stance.REST))
                        .toList(),
                new MouthSet(
                        style,
                        at.map(toDrawn::apply)
                                .or(() -> oldPlace.map(Box::centre))
                                .orElse(head.towards(neck, 0.45)),
                        widthPx.or(() -> oldPlace.map(box -> (double) box.width()))
                                .orElse(Math.max(4, 0.55 * head.distanceTo(neck)))));
        List<PuppetPart.Variant> variants = Stream.concat(
                        MouthShape.X.nearest().stream()
                                .map(shape ->
                                        new PuppetPart.Variant(shape.name(), cels.getOrDefault(shape, Cel.BLANK))),
                        old.stream()
                                .flatMap(part -> part.variants().stream())
                                .filter(variant -> !variant.name().matches("[A-HX]")))
                .toList();
        PuppetPart mouth = old.map(part -> part.withVariants(variants))
                .orElseGet(() -> new PuppetPart(MOUTH, variants, List.of(Armature.HEAD), 0));
        UnaryOperator<Project> fitting =
                target -> PuppetLayer.named(target, face.name()).reshape(same -> same.with(mouth));
        MouthChart chart =
                FaceNames.chart(MouthShape.ALL.stream().map(MouthShape::name).toList());
        return Dialogue.speaker(project, face.name())
                .map(speaker -> Dialogue.recast(project, speaker.with(chart), fitting))
                .orElseGet(() -> fitting.apply(project));
    }
}
