package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.timing.Refusal;

/** A puppet's bones, parents first, and where a stance puts them. */
public final class Armature {
    /** The lower half of the spine, on which all the other bones hang. */
    public static final String WAIST = "waist";

    public static final String NECK = "neck";
    public static final String HEAD = "head";

    /** The parent of the first bone, and the limb of the trunk's. */
    public static final int NONE = -1;

    /** A foot that is drawn higher than the other by more than this share of the height is off the ground. */
    private static final double PERSPECTIVE = 0.06;

    /**
     * A bone with its place among the others.
     *
     * @param name that of the joint that it ends at
     * @param segment its place along its limb, from 0
     */
    public record Link(String name, Bone bone, int parent, int limb, int segment) {}

    /**
     * The bones in a stance.
     *
     * @param curves by link, the rods of each span of a curve deformer
     * @param tangents by name, from each point of a curve to its handle. A stance bends a handle as it does a bone.
     * @param toLayer grounds, squashes, turns round and moves the bent puppet
     */
    public record Placing(
            List<Bone.Placed> bones,
            List<Point> ends,
            Map<Integer, List<Bone.Placed>> curves,
            Map<String, Bone> tangents,
            Affine toLayer) {
        /** Where a bone's {@linkplain Armature#rods rods} have gone. */
        public List<Bone.Placed> rods(int link) {
            return curves.getOrDefault(link, List.of(bones.get(link)));
        }

        /** The same bones, with the whole puppet somewhere else on the layer. */
        public Placing moved(Affine by) {
            return new Placing(bones, ends, curves, tangents, toLayer.then(by));
        }

        /** Where a bone ends, on the layer. */
        public Point end(int link) {
            return toLayer.apply(ends.get(link));
        }

        public Point start(int link) {
            return toLayer.apply(bones.get(link).from());
        }
    }

    /** A curve deformer, whose bones are the links from one to another, with the names of its handles. */
    private record Curve(int first, int last, CurveDeformer deformer, List<String> tangents) {}

    private final Puppet puppet;
    private final Map<Viewpoint, Armature> views = new ConcurrentHashMap<>();
    private final Figure figure;
    private final Box bounds;
    private final List<Link> links = new ArrayList<>();
    private final List<Bone> bones;

    /** By link, the curve that it is a span of. */
    private final Map<Integer, Curve> curves = new HashMap<>();

    /** How many of the links, the first, are those of a person. */
    private final int ownLinks;

    /** How far the end of each bone stays above the ground, for the flesh under it. */
    private final double[] clearances;

    /** The same for the hips, on which a puppet without legs sits. */
    private final double seat;

    /** The links that stand on the ground if they are lowest. */
    private final BitSet bearing = new BitSet();

    public Armature(Puppet puppet) {
        this(puppet, puppet.figure());
    }

    private Armature(Puppet puppet, Figure figure) {
        this.puppet = puppet;
        this.figure = figure;
        bounds = puppet.bounds();
        if (puppet.byHand().person()) {
            addPerson();
        }
        ownLinks = links.size();
        for (DrawnBone drawn : puppet.byHand().bones()) {
            links.add(new Link(drawn.name(), drawn.bone(), parentOf(drawn), NONE, 0));
        }
        bones = links.stream().map(Link::bone).toList();
        findCurves();
        double lowest = links.stream()
                .filter(this::bearsWeight)
                .mapToDouble(this::drawnHeight)
                .reduce(bounds.bottom() - figure.hips().y(), Math::min);
        seat = lowest;
        IntStream.range(0, links.size())
                .filter(link -> bearsWeight(links.get(link)))
                .forEach(bearing::set);
        clearances = links.stream()
                .mapToDouble(link -> Math.min(drawnHeight(link), lowest + (isFoot(link) ? PERSPECTIVE * height() : 0)))
                .toArray();
    }

    private void addPerson() {
        Point waist = figure.hips().towards(figure.neck(), 0.5);
        links.add(new Link(WAIST, new Bone(figure.hips(), waist, true), NONE, NONE, 0));
        links.add(new Link(NECK, new Bone(waist, figure.neck(), true), 0, NONE, 1));
        List<Bone> spine = links.stream().map(Link::bone).toList();
        links.add(new Link(HEAD, new Bone(figure.neck(), figure.head(), true), 1, NONE, 2));
        for (int limb = 0; limb < figure.limbs().size(); limb++) {
            Appendage chain = figure.limbs().get(limb);
            int parent = chain.kind() == Appendage.Kind.HAIR ? 2 : Bone.nearest(spine, chain.root());
            for (int joint = 1; joint < chain.joints().size(); joint++) {
                Bone bone =
                        new Bone(chain.joints().get(joint - 1), chain.joints().get(joint), false);
                links.add(new Link(figure.name(limb, joint), bone, parent, limb, joint - 1));
                parent = links.size() - 1;
            }
        }
    }

    private void findCurves() {
        List<DrawnBone> drawn = puppet.byHand().bones();
        for (int first = 0, last = 0; last < drawn.size(); last++) {
            Optional<String> name = drawn.get(last).curve();
            if (last + 1 == drawn.size() || !drawn.get(last + 1).curve().equals(name)) {
                if (name.isPresent()) {
                    Curve curve = new Curve(
                            ownLinks + first,
                            ownLinks + last,
                            new CurveDeformer(bones.subList(ownLinks + first, ownLinks + last + 1)),
                            Stream.concat(
                                            Stream.of(name.get() + "-start"),
                                            drawn.subList(first, last + 1).stream()
                                                    .map(DrawnBone::name))
                                    .map(point -> point + "-tangent")
                                    .toList());
                    IntStream.rangeClosed(curve.first(), curve.last()).forEach(link -> curves.put(link, curve));
                }
                first = last + 1;
            }
        }
    }

    /** The links of the curve deformer that a bone is a span of; none for a plain bone. */
    public List<Integer> curveOf(int link) {
        Curve curve = curves.get(link);
        return curve == null
                ? List.of()
                : IntStream.rangeClosed(curve.first(), curve.last()).boxed().toList();
    }

    /** What a drawing is tied to for a bone: the bone itself, or the short pieces of its span of a curve. */
    public List<Bone> rods(int link) {
        Curve curve = curves.get(link);
        return curve == null ? List.of(bones.get(link)) : curve.deformer().rods(link - curve.first());
    }

    /** A bone whose parent's limb has been taken away rides on the waist. */
    private int parentOf(DrawnBone drawn) {
        return drawn.parent().map(parent -> Math.max(0, indexOf(parent))).orElse(NONE);
    }

    /** The person's skeleton; a rig that has none is refused. */
    public Figure figure() {
        puppet.person();
        return figure;
    }

    /** Every joint by name, where it is drawn. */
    public Map<String, Point> drawnJoints() {
        return joints(figure, figure.hips(), link -> bones.get(link).to());
    }

    /** Every joint by name, on the layer, in a stance. */
    public Map<String, Point> joints(Stance stance) {
        Placing placing = place(stance);
        return joints(ownLinks == 0 ? figure : figure(stance), placing.toLayer().apply(figure.hips()), placing::end);
    }

    private Map<String, Point> joints(Figure person, Point root, IntFunction<Point> ends) {
        Map<String, Point> joints = new LinkedHashMap<>(ownLinks == 0 ? Map.of(Rigging.ROOT, root) : person.joints());
        for (int link = ownLinks; link < links.size(); link++) {
            joints.put(links.get(link).name(), ends.apply(link));
        }
        return joints;
    }

    /** Where a joint is drawn. */
    public Point joint(String name) {
        return Figure.required(drawnJoints(), name);
    }

    /** The index of the bone that ends at a joint; a joint that ends none is refused. */
    public int boneEndingAt(String joint) {
        int link = indexOf(joint);
        if (link == NONE) {
            throw new Refusal("no bone ends at '" + joint + "'; they end at "
                    + String.join(", ", links.stream().map(Link::name).toList()));
        }
        return link;
    }

    /** The names of a bone and of all that hangs on it. */
    public Set<String> branch(int first) {
        Set<String> branch = new HashSet<>(Set.of(links.get(first).name()));
        for (Link link : links.subList(first + 1, links.size())) {
            if (link.parent() != NONE
                    && branch.contains(links.get(link.parent()).name())) {
                branch.add(link.name());
            }
        }
        return branch;
    }

    /** The bones that bend to move the end of one, parents first: as many as its rule says, or up to a fork, a gap or the spine. */
    public List<Integer> chain(int last) {
        int wanted = puppet.byHand().rule(links.get(last).name()).chain();
        List<Integer> chain = new ArrayList<>(List.of(last));
        Link top = links.get(last);
        while (top.parent() != NONE && (wanted == 0 ? continuesItsParent(top) : chain.size() < wanted)) {
            chain.addFirst(top.parent());
            top = links.get(top.parent());
        }
        return chain;
    }

    private boolean continuesItsParent(Link link) {
        Bone parent = bones.get(link.parent());
        return curveOf(link.parent()).equals(curveOf(links.indexOf(link)))
                && parent.to().equals(link.bone().from())
                && parent.trunk() == link.bone().trunk()
                && links.stream()
                                .filter(other -> other.parent() == link.parent()
                                        && other.bone().from().equals(parent.to()))
                                .count()
                        == 1;
    }

    public List<Link> links() {
        return Collections.unmodifiableList(links);
    }

    public List<Bone> bones() {
        return bones;
    }

    public double height() {
        return bounds.height();
    }

    /** The index of the bone that ends at a joint, or {@link #NONE}. */
    public int indexOf(String joint) {
        return links.stream().map(Link::name).toList().indexOf(joint);
    }

    /** The kind of the limb that a bone is in; none for the trunk's. */
    public Optional<Appendage.Kind> kindOf(Link link) {
        return link.limb() == NONE
                ? Optional.empty()
                : Optional.of(figure.limbs().get(link.limb()).kind());
    }

    /** The name of the bone that carries something fixed at a joint: a prop in the hand turns with the fingers. */
    public String carrierAt(String joint) {
        Point at = joint(joint);
        if (ownLinks == 0 || puppet.byHand().isDrawn(joint)) {
            return joint.equals(Rigging.ROOT) ? links.getFirst().name() : joint;
        }
        OptionalInt limb = figure.limbOf(joint);
        if (limb.isEmpty()) {
            return joint.equals(NECK) || joint.equals(HEAD) ? joint : WAIST;
        }
        return links.stream()
                .filter(link ->
                        link.limb() == limb.getAsInt() && link.bone().from().equals(at))
                .map(Link::name)
                .findFirst()
                .orElse(joint);
    }

    /** The same bones, where a view of the puppet has them. */
    public Armature seenFrom(Viewpoint viewpoint) {
        return views.computeIfAbsent(
                viewpoint,
                _ -> Turnaround.of(puppet, viewpoint)
                        .map(view -> new Armature(puppet, view.figure()))
                        .orElse(this));
    }

    public Placing place(Stance stance) {
        return (figure == puppet.figure() ? seenFrom(stance.viewpoint()) : this).placeOwn(stance);
    }

    private Placing placeOwn(Stance stance) {
        List<Bone.Placed> placed = new ArrayList<>(links.size());
        List<Affine> carries = new ArrayList<>(links.size());
        List<Point> ends = new ArrayList<>(links.size());
        Map<Integer, List<Bone.Placed>> rods = new HashMap<>();
        Map<String, Bone> tangents = new LinkedHashMap<>();
        double sole = figure.hips().y() + seat;
        for (int index = 0; index < links.size(); index++) {
            Link link = links.get(index);
            Stance.Bend bend = stance.bend(link.name());
            Bone.Placed socket = socket(link, placed, carries, rods);
            placed.add(new Bone.Placed(socket.from(), socket.degrees() + bend.degrees(), bend.length()));
            carries.add(link.bone().carry(placed.get(index)));
            ends.add(carries.get(index).apply(link.bone().to()));
            Curve curve = curves.get(index);
            if (curve != null && curve.last() == index) {
                Link first = links.get(curve.first());
                CurveDeformer.Bent bent = curve.deformer()
                        .place(
                                placed.subList(curve.first(), index + 1),
                                first.parent() == NONE
                                        ? OptionalDouble.empty()
                                        : OptionalDouble.of(socket(first, placed, carries, rods)
                                                .degrees()),
                                point -> stance.bend(curve.tangents().get(point)));
                IntStream.range(0, bent.rods().size())
                        .forEach(span ->
                                rods.put(curve.first() + span, bent.rods().get(span)));
                IntStream.range(0, bent.tangents().size())
                        .forEach(point -> tangents.put(
                                curve.tangents().get(point), bent.tangents().get(point)));
            }
            if (bearing.get(index)) {
                sole = Math.max(sole, ends.get(index).y() + clearances[index]);
            }
        }
        Affine toLayer = Affine.shift(-figure.hips().x(), -sole)
                .then(Affine.scale(stance.width() / Math.sqrt(stance.stretch()), stance.stretch()))
                .then(Affine.shift(
                        figure.hips().x() + stance.travel() * height(), bounds.bottom() - stance.lift() * height()));
        return new Placing(placed, ends, rods, tangents, toLayer);
    }

    /** Where a bone's parent has taken its start. One that hangs on a curve goes with the curve, and not with the chord. */
    private Bone.Placed socket(
            Link link, List<Bone.Placed> placed, List<Affine> carries, Map<Integer, List<Bone.Placed>> rods) {
        Point start = link.bone().from();
        if (link.parent() == NONE) {
            return new Bone.Placed(start, 0, 1);
        }
        List<Bone.Placed> along = rods.get(link.parent());
        if (along == null) {
            return new Bone.Placed(
                    carries.get(link.parent()).apply(start),
                    placed.get(link.parent()).degrees(),
                    1);
        }
        int nearest = Bone.nearest(rods(link.parent()), start);
        Bone.Placed gone = along.get(nearest);
        return new Bone.Placed(rods(link.parent()).get(nearest).carry(gone).apply(start), gone.degrees(), 1);
    }

    /** The puppet's joints, on its layer, in a stance. */
    public Figure figure(Stance stance) {
        Placing placing = place(stance);
        List<Appendage> limbs = new ArrayList<>();
        int link = 3;
        for (Appendage limb : figure.limbs()) {
            List<Point> joints = new ArrayList<>(List.of(placing.start(link)));
            while (joints.size() < limb.joints().size()) {
                joints.add(placing.end(link++));
            }
            limbs.add(new Appendage(limb.kind(), joints));
        }
        return new Figure(placing.start(0), placing.end(1), placing.end(2), limbs);
    }

    /** How far a bone is drawn turned from the one that carries it, clockwise. */
    public double drawnFold(Link link) {
        return Math.IEEEremainder(
                link.bone().degrees() - bones.get(link.parent()).degrees(), 360);
    }

    /** Whether a bone is part of hair or a tail. */
    public boolean isLoose(Link link) {
        return kindOf(link).filter(Appendage.Kind::isLoose).isPresent();
    }

    /** Hair, tails and drawn bones may trail on the ground without lifting the puppet. */
    private boolean bearsWeight(Link link) {
        return !isLoose(link) && !puppet.byHand().isDrawn(link.name());
    }

    private boolean isFoot(Link link) {
        return link.segment() > 0
                && kindOf(link)
                        .filter(kind -> kind.isLeg() || figure.onAllFours())
                        .isPresent();
    }

    private double drawnHeight(Link link) {
        return bounds.bottom() - link.bone().to().y();
    }
}
