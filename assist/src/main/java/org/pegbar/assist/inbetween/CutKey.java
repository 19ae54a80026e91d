package org.pegbar.assist.inbetween;

import org.pegbar.assist.inbetween.paths.KnotMesh;

/** A key's ink and paint, cut up along the mesh that carries them. It serves for every match that has that mesh. */
public final class CutKey {
    private final InkRibbons ribbons;
    private final PaintTriangles paint;
    private final long bytes;

    public CutKey(KeyPlanes key, KnotMesh mesh) {
        ribbons = new InkRibbons(mesh, key.ink(), key.origin());
        paint = new PaintTriangles(mesh, key);
        bytes = 12L * key.ink().pixels().length;
    }

    /** About what it keeps in the heap. */
    public long bytes() {
        return bytes;
    }

    InkRibbons ribbons() {
        return ribbons;
    }

    PaintTriangles paint() {
        return paint;
    }
}
