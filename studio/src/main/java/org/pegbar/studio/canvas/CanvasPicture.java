package org.pegbar.studio.canvas;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.film.camera.CameraFrame;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.LayerDisplay;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;

/** Gathers what the canvas is to show, for its own thread to draw. */
final class CanvasPicture {
    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Registry registry;
    private final SectionPair sectionPair;
    private final Watched<Boolean> beyond;
    private final Watched<Boolean> softens;

    CanvasPicture(
            Document document,
            Focus focus,
            Viewer viewer,
            Registry registry,
            WindowState state,
            SectionPair sectionPair) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.registry = registry;
        this.sectionPair = sectionPair;
        beyond = state.value(false);
        softens = state.setting("view.soften", true, Boolean::parseBoolean);
    }

    /** Whether what lies outside the field shows clearly. */
    Watched<Boolean> beyond() {
        return beyond;
    }

    /** Whether a heavy scene may lose detail while its frames go by. */
    Watched<Boolean> softens() {
        return softens;
    }

    CanvasState now(Affine canvasToScreen) {
        boolean layout = viewer.showsSet().get() && !focus.playing().get();
        Scene scene = document.shown().scene();
        Affine toSet = layout ? CameraFrame.of(scene, focus.frame().get()).toSet(scene.field()) : Affine.IDENTITY;
        return new CanvasState(
                document.shown(),
                document.preview().onCanvas(),
                focus.frame().get(),
                focus.layerName().get(),
                toSet.then(viewer.fieldToCanvas()).then(canvasToScreen),
                sectionPair.leaves().stream()
                        .filter(_ -> !layout)
                        .map(leaf -> new SectionPair.Leaf(
                                leaf.number(), leaf.box(), leaf.toCanvas().then(canvasToScreen)))
                        .toList(),
                registry.all(LayerDisplay.class).stream()
                        .flatMap(dressing -> dressing.dresser().stream())
                        .toList(),
                new Colour(Theme.surround().getRGB()),
                beyond.get() || layout,
                focus.playing().get());
    }
}
