package org.pegbar.commands.speech;

import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.library.Label;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.speech.MouthFitting;
import org.pegbar.film.speech.MouthStyle;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Draws a set of nine mouths on a face or a puppet, in its line and colours. They cover a mouth that is drawn there, and replace a set that it has, which is filed in the library.",
        examples = {"mouths face --at 320,410 --width 90", "mouths monster --style square"})
public record MouthsCommand(
        @Param(value = "the layer with the face, or a puppet", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "how they are drawn", fallback = "cartoon")
        MouthStyle style,

        @Param("the middle of the mouth on the field; low on the head unless given")
        Optional<Point> at,

        @Param(value = "how wide the mouth is at rest, in pixels", min = 2, max = WIDEST_PX)
        Optional<Double> width,

        @Param(
                value = "the frame on which the place is given",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame)
        implements Edit {
    /** The widest that a mouth can be. */
    public static final int WIDEST_PX = 1000;

    @Override
    public Project apply(Project project) {
        Layer face = MouthFitting.faceOf(project.scene(), project.scene().layer(layer));
        Affine toLayer = Pen.fieldToLayer(project.scene(), face.name(), frame);
        MouthFitting fitting = new MouthFitting(project, face, frame);
        Project fitted = fitting.fitted(style, at.map(toLayer::apply), width.map(px -> px * toLayer.magnification()));
        // The old mouths may have been drawn or touched up by hand.
        return fitting.replaced()
                .map(old -> Label.NONE
                        .file(old.withPeg(old.peg().withoutEffects()), old.name() + " before new mouths", project)
                        .apply(fitted))
                .orElse(fitted);
    }
}
