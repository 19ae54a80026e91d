package org.pegbar.film.puppet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.deform.Bone;
import org.pegbar.cel.deform.Facet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;

/** Paints a puppet in a stance. Parts keep their drawn order, except for limbs that reach well in front or behind. */
public final class Painter {
    /** Bounds the work for a puppet that is magnified far beyond any screen. */
    private static final double TALLEST_PX = 8192;

    private record Piece(int part, double depth, List<Facet> facets) {
        int level() {
            return depth >= 1 ? 1 : depth <= -1 ? -1 : 0;
        }
    }

    private Painter() {}

    /** Paints at {@code detail} pixels to one of the layer's. Safe on any thread. */
    public static Cel paint(Puppet puppet, Stance stance, Swatches colours, double detail) {
        double scale = Math.min(
                detail,
                TALLEST_PX / Math.max(puppet.bounds().width(), puppet.bounds().height()));
        Map<Place, List<Facet>> byTile = new HashMap<>();
        for (Facet facet : facets(puppet, stance, colours, scale)) {
            for (Place place : Place.touching(facet.bounds())) {
                byTile.computeIfAbsent(place, _ -> new ArrayList<>()).add(facet);
            }
        }
        Plane plane = Plane.EMPTY.retouch(
                byTile.keySet(),
                (pixels, box) -> byTile.getOrDefault(Place.of(box.left(), box.top()), List.of())
                        .forEach(facet -> facet.drawOver(pixels, box)));
        return Cel.BLANK.withInk(plane).moved(Affine.scale(1 / scale, 1 / scale));
    }

    /** The box on the layer that holds the puppet in a stance, props and all. */
    public static Box reach(Puppet puppet, Stance stance, Swatches colours) {
        return facets(puppet, stance, colours, 1).stream().map(Facet::bounds).reduce(Box.EMPTY, Box::union);
    }

    /** From the back to the front. */
    private static List<Facet> facets(Puppet puppet, Stance stance, Swatches colours, double detail) {
        Armature armature = new Armature(puppet);
        Armature.Placing placing = armature.place(stance);
        Affine toPixels = placing.toLayer().then(Affine.scale(detail, detail));
        List<Piece> pieces = new ArrayList<>();
        for (int index = 0; index < puppet.parts().size(); index++) {
            Part part = puppet.parts().get(index);
            List<Integer> links = linksOf(part, armature);
            List<Bone> bones = links.stream().map(armature.bones()::get).toList();
            List<List<Facet>> byBone = Skin.of(part.cel(stance), colours, bones)
                    .facets(links.stream().map(placing.bones()::get).toList(), toPixels, detail);
            for (int bone = 0; bone < links.size(); bone++) {
                double depth = stance.bend(armature.links().get(links.get(bone)).name())
                        .depth();
                pieces.add(new Piece(index, depth, byBone.get(bone)));
            }
        }
        return pieces.stream()
                .sorted(Comparator.comparingInt(Piece::level)
                        .thenComparingInt(Piece::part)
                        .thenComparingDouble(Piece::depth))
                .flatMap(piece -> piece.facets().stream())
                .toList();
    }

    /** A part whose limb has been taken away rides on the nearest bone. */
    private static List<Integer> linksOf(Part part, Armature armature) {
        List<Integer> links = IntStream.range(0, armature.links().size())
                .filter(link -> part.joints().isEmpty()
                        || part.joints().contains(armature.links().get(link).name()))
                .boxed()
                .toList();
        Point centre = part.variants().getFirst().cel().placedBounds().centre();
        return links.isEmpty() ? List.of(Bone.nearest(armature.bones(), centre)) : links;
    }
}
