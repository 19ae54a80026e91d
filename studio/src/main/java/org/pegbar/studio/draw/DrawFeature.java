package org.pegbar.studio.draw;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.HandCurve;
import org.pegbar.film.scene.Field;
import org.pegbar.studio.brush.BrushFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.Pane.Dock;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.widget.Watched;

/** Puts the drawing tools and their panels on a desk. */
public final class DrawFeature {
    private static final double SIZE_STEP = 1.25;

    private DrawFeature() {}

    public static void install(Desk desk) {
        Watched<HandCurve> hand = desk.state().setting("hand", HandCurve.STRAIGHT, HandCurve::parse);
        Watched<Integer> steadiness = desk.state().setting("stabiliser", 6, Integer::parseInt);
        Watched<Brush> rubber =
                desk.state().setting("eraser", new Brush("Eraser", 30, 0.9, 1, 1, 0.3, 0, 0, false), Brush::parse);
        PenCase pens = new PenCase(desk.document(), desk.focus(), desk.kit(), desk.state());
        Function<Boolean, Tool> brushTool = erases -> new BrushTool(
                desk.document(), desk.focus(), desk.kit(), desk.viewer(), pens, erases, rubber, steadiness, hand);
        Tool eraser = brushTool.apply(true);
        Filling filling = new Filling(desk.kit(), desk.state());
        Supplier<Watched<Brush>> inHand = () -> desk.kit().tool().get().equals(Optional.of(eraser))
                ? rubber
                : desk.kit().brush();
        desk.registry()
                .add(
                        brushTool.apply(false),
                        eraser,
                        ShapeTool.line(desk.document(), desk.focus(), desk.kit(), desk.viewer(), pens),
                        new CurveTool(desk.document(), desk.focus(), desk.kit(), desk.viewer(), pens, filling),
                        ShapeTool.rectangle(desk.document(), desk.focus(), desk.kit(), desk.viewer(), pens, filling),
                        ShapeTool.ellipse(desk.document(), desk.focus(), desk.kit(), desk.viewer(), pens, filling),
                        new Eyedropper(desk.document(), desk.focus(), desk.kit(), desk.viewer()),
                        UserAction.of(
                                        "larger-brush",
                                        "Tools",
                                        "Larger brush",
                                        () -> inHand.get().change(brush -> resized(brush, 1)))
                                .withKeys("CLOSE_BRACKET")
                                .startingGroup(),
                        UserAction.of(
                                        "smaller-brush",
                                        "Tools",
                                        "Smaller brush",
                                        () -> inHand.get().change(brush -> resized(brush, -1)))
                                .withKeys("OPEN_BRACKET"),
                        UserAction.toggle("pause-to-straighten", "Tools", "Pause to straighten", pens.tidies()),
                        new Pane(
                                "colour",
                                "Colour",
                                Dock.UPPER_RIGHT,
                                Set.of(Workspace.DRAW, Workspace.STORYBOARD),
                                () -> new ColourPanel(desk.kit(), desk.viewer(), desk.notices())));
        BrushFeature.install(desk, hand);
        Field field = desk.document().scene().field();
        if (field.paper().opaque() && Pixels.luma(field.paper().pixel()) < 64) {
            desk.kit().colour().set(Colour.WHITE);
        }
        if (field.bulbs()) {
            desk.kit().brush().set(Brush.PIXEL);
        }
    }

    private static Brush resized(Brush brush, int steps) {
        double size = brush.sizePx();
        double changed = steps > 0 ? Math.max(size + 1, size * SIZE_STEP) : Math.min(size - 1, size / SIZE_STEP);
        return brush.withSize(Math.clamp(Math.rint(changed), 1, Brush.LARGEST_PX));
    }
}
