package org.pegbar.io.project;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.json.RecordReader;
import org.pegbar.io.json.RecordWriter;
import org.pegbar.io.json.ResolvedType;

/**
 * The document's records as JSON. Scenes, layers, the tiles of planes and whatever lies behind a {@link Stored} handle
 * are parts of their own, and appear here as their digests. In what a migration gives, they stand in place. Vector
 * strokes are {@link PackedLines}, though a plain list of them is read too, as format 1 has it.
 */
final class DocumentJson {
    private static final ResolvedType LINES = new ResolvedType(List.class, List.of(ResolvedType.of(InkLine.class)));

    private DocumentJson() {}

    record PlaneEntry(int ground, Box bounds, String tiles) {}

    static byte[] write(Object value, ResolvedType shape, Packing.Parent parent) {
        return RecordWriter.write(value, shape, (inner, innerShape) -> switch (inner) {
            case Scene _, Layer _ -> parent.record(inner).toString();
            case Stored<?> handle ->
                parent.written(handle)
                        .<Object>map(known ->
                                parent.handle(known, innerShape.argument(0)).toString())
                        .orElse(Optional.empty());
            case Plane plane ->
                new PlaneEntry(
                        plane.ground(), plane.bounds(), parent.plane(plane).toString());
            case List<?> lines
            when innerShape.equals(LINES) ->
                PackedLines.of(lines.stream().map(InkLine.class::cast).toList());
            default -> inner;
        });
    }

    static Object read(byte[] json, ResolvedType shape, Vault vault) {
        return RecordReader.read(json, shape, (inner, written) -> {
            Class<?> raw = inner.raw();
            if (raw == Plane.class
                    && written.plain(ResolvedType.of(PlaneEntry.class))
                            instanceof PlaneEntry(int ground, Box bounds, String tiles)) {
                return Optional.of(new Plane(
                        ground, bounds, Digest.parse(tiles), vault.handle(Digest.parse(tiles), Vault.TILING)));
            }
            if (raw == List.class && written.atRecord() && inner.equals(LINES)) {
                return Optional.of(((PackedLines) written.plain(ResolvedType.of(PackedLines.class))).unpacked());
            }
            if (raw == Stored.class && !written.atText()) {
                return Optional.of(Stored.of(written.plain(inner.argument(0))));
            }
            if (written.atText() && (raw == Stored.class || raw == Scene.class || raw == Layer.class)) {
                Digest digest = Digest.parse((String) written.plain(ResolvedType.of(String.class)));
                return Optional.of(
                        raw == Stored.class ? vault.handle(digest, inner.argument(0)) : vault.record(digest, raw));
            }
            return Optional.empty();
        });
    }
}
