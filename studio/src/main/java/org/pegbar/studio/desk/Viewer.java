package org.pegbar.studio.desk;

import java.util.function.Supplier;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.studio.widget.Watched;

/** The canvas, and how the field and the current layer lie on it. */
public final class Viewer {
    /** Finer than a hand can point, and short enough to read in a recorded script. */
    private static final int DECIMALS = 2;

    private final Document document;
    private final Focus focus;
    private final Supplier<Easel> easel;
    private final Watched<Viewport> viewport;
    private final Watched<Boolean> showsSet;

    /** The canvas is made later, since it needs the viewer. */
    Viewer(Document document, Focus focus, WindowState state, Supplier<Easel> easel) {
        this.document = document;
        this.focus = focus;
        this.easel = easel;
        viewport = state.value(Viewport.FIRST);
        showsSet = state.value(false);
    }

    public Easel easel() {
        return easel.get();
    }

    public Watched<Viewport> viewport() {
        return viewport;
    }

    /** Whether the set stands still on the canvas while the camera's frame moves over it, except in playback. */
    public Watched<Boolean> showsSet() {
        return showsSet;
    }

    public Affine fieldToCanvas() {
        return viewport.get().fieldToCanvas();
    }

    /** Takes the current layer's pixels, on the current frame, to the canvas's. */
    public Affine layerToCanvas() {
        return focus.layer()
                .flatMap(layer -> document.scene().toField(layer, focus.frame().get()))
                .orElse(Affine.IDENTITY)
                .then(fieldToCanvas());
    }

    /** The point of the field that is at a point of the canvas. */
    public Point onField(Point onCanvas) {
        return fieldToCanvas().inverse().apply(onCanvas).rounded(DECIMALS);
    }

    /** The point of the current layer that is under the pointer. */
    public Point onLayer(Pointer pointer) {
        return layerToCanvas().inverse().apply(pointer.onCanvas()).rounded(DECIMALS);
    }

    public void repaint(Box area) {
        easel().repaint(area);
    }
}
