package org.pegbar.puppet.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Bends a mesh as {@link RigidWarp} does while its joints turn a little, and folds it at a {@link Crease} for the rest of
 * the way. Bending alone would crumple the inside of a tight elbow, and pinch a raised shoulder.
 */
public final class FoldingWarp implements Skinning {
    /** How many seams are tried at a joint. One that frees the wrong flesh is rare, and then most are alike. */
    private static final int TRIES = 6;

    private final RigidWarp warp;
    private final List<Bone> bones;
    private final List<Crease> creases = new ArrayList<>();
    private final List<Straightening> straightenings;
    private CutMesh cut;
    private final Mesh mesh;
    private final int[] owners;

    /**
     * Takes the folds with parents first. A limb that no seam frees, such as one whose hand is drawn on the body, only bends.
     *
     * @param picture gives the pixel that the mesh shows at a point
     */
    public FoldingWarp(Mesh whole, List<Bone> bones, List<Fold> folds, ToIntFunction<Point> picture) {
        this.bones = List.copyOf(bones);
        warp = new RigidWarp(whole, bones);
        straightenings = Straightening.of(folds, bones, whole, warp, picture);
        cut = new CutMesh(whole);
        folds.forEach(fold -> crease(fold, Seam.across(whole, bones.get(fold.bone()), picture)));
        Collection<List<Integer>> pieces = cut.mesh(List.of()).islands();
        for (Crease crease : creases.reversed()) {
            gather(crease, pieces);
        }
        mesh = cut.mesh(
                creases.stream().flatMap(crease -> crease.fan().stream()).toList());
        owners = IntStream.concat(
                        cut.triangles().stream().mapToInt(this::ownerOf),
                        creases.stream()
                                .flatMapToInt(crease -> crease.fan().stream()
                                        .mapToInt(_ -> crease.fold().bone())))
                .toArray();
    }

    private void crease(Fold fold, List<Seam> seams) {
        List<Seam> clear = seams.stream()
                .filter(seam ->
                        creases.stream().noneMatch(crease -> crease.seam().meets(seam)))
                .limit(TRIES)
                .toList();
        for (Seam seam : clear) {
            CutMesh tried = new CutMesh(cut);
            List<CutMesh.Stitch> stitches = tried.cut(seam);
            if (stitches.size() > 1 && frees(tried.mesh(List.of()), stitches.getFirst(), fold)) {
                cut = tried;
                creases.add(new Crease(fold, bones, seam, cut, stitches));
                return;
            }
        }
    }

    /** Whether a cut has set a piece loose, with no bone in it from outside the limb. */
    private boolean frees(Mesh tried, CutMesh.Stitch stitch, Fold fold) {
        Set<Integer> piece = new HashSet<>(tried.islands().stream()
                .filter(island -> island.contains(stitch.far()))
                .findFirst()
                .orElseThrow());
        return !piece.contains(stitch.near())
                && IntStream.range(0, bones.size())
                        .filter(bone -> !fold.branch().contains(bone))
                        .flatMap(bone ->
                                tried
                                        .triangleAt(bones.get(bone)
                                                .from()
                                                .towards(bones.get(bone).to(), 0.5))
                                        .stream())
                        .noneMatch(triangle -> piece.contains(tried.vertex(triangle, 0)));
    }

    /** A limb is the piece beyond its seam, the islands that its bones hold, and all that swings at the creases further out. */
    private void gather(Crease crease, Collection<List<Integer>> pieces) {
        Map<Integer, Integer> holders = new HashMap<>();
        cut.triangles().forEach(triangle -> holders.put(triangle.first(), warp.boneOf(triangle.whole())));
        for (List<Integer> piece : pieces) {
            List<Integer> held = piece.stream()
                    .filter(holders::containsKey)
                    .map(holders::get)
                    .toList();
            boolean isBody = crease.fanVertices().anyMatch(piece::contains);
            if (piece.contains(crease.farVertex())
                    || (!isBody && !held.isEmpty() && crease.fold().branch().containsAll(held))) {
                piece.forEach(crease.limb()::set);
            }
        }
        for (Crease outer : creases) {
            if (outer != crease && crease.fold().branch().contains(outer.fold().bone())) {
                crease.limb().or(outer.limb());
                outer.fanVertices().forEach(crease.limb()::set);
            }
        }
    }

    /** The border between two bones' triangles is the seam, so that one side passes cleanly over the other. */
    private int ownerOf(CutMesh.Triangle triangle) {
        int owner = warp.boneOf(triangle.whole());
        for (Crease crease : creases) {
            boolean swings = crease.limb().get(triangle.first());
            if (swings != crease.fold().branch().contains(owner)) {
                owner = swings ? crease.fold().bone() : crease.fold().parent();
            }
        }
        return owner;
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public int boneOf(int triangle) {
        return owners[triangle];
    }

    @Override
    public boolean isSwept(int triangle) {
        return triangle >= cut.triangles().size();
    }

    @Override
    public List<Point> bend(List<Bone.Placed> placed) {
        List<Bone.Placed> eased = new ArrayList<>(placed);
        Deque<Consumer<List<Point>>> swings = new ArrayDeque<>();
        for (Crease crease : creases) {
            double degrees = crease.excess(eased);
            if (degrees != 0) {
                Point joint = eased.get(crease.fold().bone()).from();
                Affine back = Affine.turn(-degrees).about(joint);
                for (int bone : crease.fold().branch()) {
                    Bone.Placed was = eased.get(bone);
                    eased.set(bone, new Bone.Placed(back.apply(was.from()), was.degrees() - degrees, was.stretch()));
                }
                swings.push(places -> crease.swing(places, mesh.vertices(), joint, degrees));
            }
        }
        List<Point> bent = new ArrayList<>(warp.bend(eased));
        straightenings.forEach(joint -> joint.even(bent, eased));
        List<Point> places = cut.following(bent);
        swings.forEach(swing -> swing.accept(places));
        return places;
    }
}
