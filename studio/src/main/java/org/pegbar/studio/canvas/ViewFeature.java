package org.pegbar.studio.canvas;

import java.util.function.UnaryOperator;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Easel;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.widget.ScreenPixels;
import org.pegbar.studio.widget.Watched;

/** Zooming, turning and mirroring the view. None of it changes the drawing. */
public final class ViewFeature {
    private static final double ZOOM_STEP = Math.sqrt(2);
    private static final double TURN_STEP = 15;

    private ViewFeature() {}

    public static Easel canvas(Desk desk) {
        return new CanvasView(
                desk.document(),
                desk.focus(),
                desk.kit(),
                desk.viewer(),
                desk.registry(),
                desk.notices(),
                desk.state(),
                canvasPicture(desk));
    }

    public static void install(Desk desk) {
        Watched<Viewport> viewport = desk.viewer().viewport();
        Watched<Boolean> beyond = canvasPicture(desk).beyond();
        desk.registry()
                .add(
                        new PanTool(desk.viewer(), desk.registry()),
                        change(desk, "zoom-in", "Zoom in", view -> zoomed(view, view.zoom() * ZOOM_STEP))
                                .withIcon("magnify-plus-outline")
                                .withKeys("ctrl EQUALS", "ctrl ADD", "ctrl PLUS"),
                        change(desk, "zoom-out", "Zoom out", view -> zoomed(view, view.zoom() / ZOOM_STEP))
                                .withIcon("magnify-minus-outline")
                                .withKeys("ctrl MINUS", "ctrl SUBTRACT"),
                        change(
                                        desk,
                                        "fit-the-field",
                                        "Fit the field",
                                        view -> view.turnedTo(0)
                                                .fit(desk.document()
                                                        .scene()
                                                        .field()
                                                        .size()))
                                .withIcon("fit-to-screen-outline")
                                .withKeys("ctrl 0"),
                        change(
                                        desk,
                                        "actual-pixels",
                                        "Actual pixels",
                                        view -> zoomed(view, 1 / screenScale(desk.viewer())))
                                .withKeys("ctrl 1"),
                        change(
                                        desk,
                                        "turn-view-left",
                                        "Turn view left",
                                        view -> view.turnedTo(view.degrees() - TURN_STEP))
                                .withIcon("rotate-left")
                                .withKeys("ctrl OPEN_BRACKET")
                                .startingGroup(),
                        change(
                                        desk,
                                        "turn-view-right",
                                        "Turn view right",
                                        view -> view.turnedTo(view.degrees() + TURN_STEP))
                                .withIcon("rotate-right")
                                .withKeys("ctrl CLOSE_BRACKET"),
                        change(desk, "mirror-view", "Mirror view", Viewport::flipped)
                                .withIcon("flip-horizontal")
                                .withKeys("M")
                                .tickedWhen(() -> viewport.get().mirrored()),
                        UserAction.of(
                                        "show-beyond-the-field",
                                        "View",
                                        "Show beyond the field",
                                        () -> beyond.change(shown -> !shown))
                                .withKeys("shift M")
                                .tickedWhen(beyond::get),
                        UserAction.toggle(
                                "soften-to-keep-up",
                                "View",
                                "Soften heavy scenes in playback",
                                canvasPicture(desk).softens()));
    }

    /** The zoom as the user reads it: the screen's own pixels to one of the field's. */
    public static double trueZoom(Viewer viewer) {
        return viewer.viewport().get().zoom() * screenScale(viewer);
    }

    private static double screenScale(Viewer viewer) {
        return ScreenPixels.scale(viewer.easel().component());
    }

    private static Viewport zoomed(Viewport view, double zoom) {
        return view.zoomed(zoom, view.canvas().box().centre());
    }

    private static UserAction change(Desk desk, String id, String name, UnaryOperator<Viewport> change) {
        return UserAction.of(id, "View", name, () -> desk.viewer().viewport().change(change));
    }

    public static SectionPair sectionPair(Desk desk) {
        return desk.shared(SectionPair.class, _ -> new SectionPair(desk.document(), desk.viewer(), desk.state()));
    }

    static CanvasPicture canvasPicture(Desk desk) {
        return desk.shared(
                CanvasPicture.class,
                _ -> new CanvasPicture(
                        desk.document(),
                        desk.focus(),
                        desk.viewer(),
                        desk.registry(),
                        desk.state(),
                        sectionPair(desk)));
    }

    public static CanvasInput canvasInput(Desk desk) {
        return desk.shared(
                CanvasInput.class,
                _ -> new CanvasInput(
                        desk.document(),
                        desk.focus(),
                        desk.kit(),
                        desk.viewer(),
                        desk.notices(),
                        desk.state(),
                        sectionPair(desk)));
    }
}
