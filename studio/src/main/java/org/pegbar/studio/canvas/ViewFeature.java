package org.pegbar.studio.canvas;

import java.util.function.UnaryOperator;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.widget.Watched;

/** Zooming, turning and mirroring the view. None of it changes the drawing. */
public final class ViewFeature {
    private static final double ZOOM_STEP = Math.sqrt(2);
    private static final double TURN_STEP = 15;

    private final Watched<Boolean> beyond;

    ViewFeature(Desk desk) {
        beyond = desk.value(false);
    }

    /** Whether what lies off the field shows plainly enough to be drawn. */
    boolean showsBeyond() {
        return beyond.get();
    }

    public static void install(Desk desk) {
        Watched<Viewport> viewport = desk.viewport();
        Watched<Boolean> beyond = desk.shared(ViewFeature.class, ViewFeature::new).beyond;
        desk.add(
                new PanTool(desk),
                change(desk, "Zoom in", view -> zoomed(view, view.zoom() * ZOOM_STEP))
                        .withIcon("magnify-plus-outline")
                        .withKeys("ctrl EQUALS", "ctrl ADD", "ctrl PLUS"),
                change(desk, "Zoom out", view -> zoomed(view, view.zoom() / ZOOM_STEP))
                        .withIcon("magnify-minus-outline")
                        .withKeys("ctrl MINUS", "ctrl SUBTRACT"),
                change(
                                desk,
                                "Fit the field",
                                view -> view.turnedTo(0)
                                        .fit(desk.scene().field().size()))
                        .withIcon("fit-to-screen-outline")
                        .withKeys("ctrl 0"),
                change(desk, "Actual pixels", view -> zoomed(view, 1 / screenScale(desk)))
                        .withKeys("ctrl 1"),
                change(desk, "Turn view left", view -> view.turnedTo(view.degrees() - TURN_STEP))
                        .withIcon("rotate-left")
                        .withKeys("ctrl OPEN_BRACKET")
                        .startingGroup(),
                change(desk, "Turn view right", view -> view.turnedTo(view.degrees() + TURN_STEP))
                        .withIcon("rotate-right")
                        .withKeys("ctrl CLOSE_BRACKET"),
                change(desk, "Mirror view", Viewport::flipped)
                        .withIcon("flip-horizontal")
                        .withKeys("M")
                        .tickedWhen(() -> viewport.get().mirrored()),
                UserAction.of("View", "Show beyond the field", () -> beyond.change(shown -> !shown))
                        .withKeys("shift M")
                        .tickedWhen(beyond::get));
    }

    /** The zoom as the user reads it: the screen's own pixels to one of the field's. */
    public static double trueZoom(Desk desk) {
        return desk.viewport().get().zoom() * screenScale(desk);
    }

    private static double screenScale(Desk desk) {
        return ((CanvasView) desk.easel()).scale();
    }

    private static Viewport zoomed(Viewport view, double zoom) {
        return view.zoomed(zoom, view.canvas().box().centre());
    }

    private static UserAction change(Desk desk, String name, UnaryOperator<Viewport> change) {
        return UserAction.of("View", name, () -> desk.viewport().change(change));
    }
}
