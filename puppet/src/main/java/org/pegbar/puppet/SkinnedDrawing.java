package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.mesh.BentMesh;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.puppet.mesh.CurveWarp;
import org.pegbar.puppet.mesh.Fold;
import org.pegbar.puppet.mesh.FoldingWarp;
import org.pegbar.puppet.mesh.Mesh;
import org.pegbar.puppet.mesh.Skinning;
import org.pegbar.puppet.mesh.Texture;

/** One drawing of a puppet, meshed and tied to its bones. Making one takes a moment, so they are kept. */
final class SkinnedDrawing {
    private static final int EDGES_A_SIDE = 22;
    private static final long BYTES_A_TRIANGLE = 1000;
    private static final Memo<Makings, SkinnedDrawing> RECENT = new Memo<>(SkinnedDrawing::bytes);

    /**
     * What a drawing is tied to.
     *
     * @param hinges the places where it will bend most, around which its triangles are smaller
     * @param drawn the bones that were drawn by hand, which may run through an outline that is not filled
     * @param curved whether all its bones are rods of curves
     * @param puppetPx the size of the whole puppet, which sets that of the triangles
     */
    record Bracing(
            List<Bone> bones,
            List<Point> hinges,
            List<Fold> folds,
            List<Bone> drawn,
            boolean curved,
            double puppetPx) {}

    private record Makings(Cel cel, Swatches colours, Bracing bracing) {}

    private final List<Bone> bones;
    private final Texture texture;
    private final Mesh mesh;

    private final double layerPxPerTexel;
    private final double handedness;
    private final Skinning skinning;

    /** The triangles that belong to each bone. */
    private final List<int[]> owned;

    /** Which way round each triangle is drawn, as {@link BentMesh#piece} takes it. */
    private final byte[] fronts;

    /** The stretch of the outline that belongs to each bone. */
    private final List<List<Point>> rims = new ArrayList<>();

    private SkinnedDrawing(Cel cel, Swatches colours, Bracing bracing) {
        bones = bracing.bones();
        FlattenedCel flat = FlattenedCel.of(cel, colours);
        Raster picture = flat.raster();
        texture = new Texture(picture);
        layerPxPerTexel = flat.toLayer().magnification();
        handedness = flat.toLayer().determinant();
        Affine toTexels = flat.toLayer().inverse();
        boolean stiff = bones.size() == 1 || cel.bounds().isEmpty();
        Mesh whole = stiff ? Mesh.card(picture) : meshOver(picture, toTexels, bracing);
        Mesh onLayer = whole.moved(flat.toLayer());
        if (stiff || whole.triangles() == 0) {
            skinning = new Skinning.Stiff(onLayer, bones.getFirst());
        } else if (bracing.curved()) {
            skinning = new CurveWarp(onLayer, bones);
        } else {
            skinning = new FoldingWarp(onLayer, bones, bracing.folds(), at -> pixel(picture, toTexels.apply(at)));
        }
        mesh = bracing.folds().isEmpty() ? whole : skinning.mesh().moved(toTexels);
        int[] owners =
                IntStream.range(0, mesh.triangles()).map(skinning::boneOf).toArray();
        owned = IntStream.range(0, bones.size())
                .mapToObj(bone -> IntStream.range(0, owners.length)
                        .filter(triangle -> owners[triangle] == bone)
                        .toArray())
                .toList();
        fronts = new byte[owners.length];
        for (int triangle = 0; triangle < fronts.length; triangle++) {
            // The back of a fold would show the outline inside out. There is always flesh on the other side of it.
            fronts[triangle] = (byte) (skinning.isSwept(triangle) ? 0 : mesh.isClockwise(triangle) ? 1 : -1);
        }
        BitSet unclaimed = new BitSet();
        Arrays.stream(mesh.rim()).forEach(unclaimed::set);
        bones.forEach(_ -> rims.add(new ArrayList<>()));
        for (int corner = 0; corner < mesh.corners().length; corner++) {
            if (unclaimed.get(mesh.corners()[corner])) {
                unclaimed.clear(mesh.corners()[corner]);
                rims.get(owners[corner / 3]).add(skinning.mesh().vertices().get(mesh.corners()[corner]));
            }
        }
    }

    static SkinnedDrawing of(Cel cel, Swatches colours, Bracing bracing) {
        return RECENT.get(new Makings(cel, colours, bracing), () -> new SkinnedDrawing(cel, colours, bracing));
    }

    private Mesh meshOver(Raster picture, Affine toTexels, Bracing bracing) {
        double edgePx = Math.max(4, bracing.puppetPx() / layerPxPerTexel / EDGES_A_SIDE);
        Stream<Point> alongDrawn = bracing.drawn().stream()
                .flatMap(bone ->
                        Stream.of(0.25, 0.5, 0.75).map(share -> bone.from().towards(bone.to(), share)));
        return Mesh.over(
                picture,
                edgePx,
                bracing.hinges().stream().map(toTexels::apply).toList(),
                bracing.curved() ? List.of() : alongDrawn.map(toTexels::apply).toList());
    }

    private static int pixel(Raster picture, Point at) {
        int x = (int) Math.floor(at.x());
        int y = (int) Math.floor(at.y());
        return picture.box().contains(x, y) ? picture.get(x, y) : 0;
    }

    /** Roughly the box that it fills, found without bending it. */
    Box reach(List<Bone.Placed> placed, Affine toLayer) {
        Box reach = Box.EMPTY;
        for (int bone = 0; bone < bones.size(); bone++) {
            Affine carry = bones.get(bone)
                    .carry(new Bone.Placed(
                            placed.get(bone).from(), placed.get(bone).degrees(), 1))
                    .then(toLayer);
            for (Point drawn : rims.get(bone)) {
                Point at = carry.apply(drawn);
                reach = reach.union(Box.around(at.x() - 1, at.y() - 1, at.x() + 1, at.y() + 1));
            }
        }
        return reach;
    }

    /** The bent triangles that belong to each bone. */
    List<BentMesh.Piece> bent(List<Bone.Placed> placed, Affine toPixels, double detail) {
        BentMesh bent = new BentMesh(texture, mesh, skinning.bend(placed), toPixels, layerPxPerTexel * detail);
        return owned.stream()
                .map(triangles -> bent.piece(triangles, fronts, toPixels.determinant() * handedness))
                .toList();
    }

    private long bytes() {
        return texture.bytes() + BYTES_A_TRIANGLE * fronts.length;
    }
}
