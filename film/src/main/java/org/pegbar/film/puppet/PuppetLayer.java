package org.pegbar.film.puppet;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Posed;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.track.OverdubTracks;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.film.track.Tracks;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Rigging;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedTake;
import org.pegbar.puppet.act.KeyPoses;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** A layer of the current scene that shows a puppet: its role, which is one of the layer's drawings, and its tracks. */
public final class PuppetLayer {
    private static final String LABEL = "puppet";

    private final Project project;
    private final Layer layer;
    private final int number;

    private PuppetLayer(Project project, Layer layer, int number) {
        this.project = project;
        this.layer = layer;
        this.number = number;
    }

    public static Optional<PuppetLayer> find(Project project, Layer layer) {
        return puppetOf(layer, project.library()).map(number -> new PuppetLayer(project, layer, number));
    }

    /** Until it has keys a puppet is its layer's oldest drawing, so a layer of thousands of drawings has only one fetched. */
    private static Optional<Integer> puppetOf(Layer layer, Library library) {
        boolean keyed = layer.peg().tracks().all().anyMatch(Track::drawn);
        return (keyed ? layer.drawings() : layer.drawings().min().stream())
                .boxed()
                .filter(number -> library.drawings().get(number).artwork() instanceof Rigged)
                .findFirst();
    }

    public static PuppetLayer named(Project project, String name) {
        Layer layer = project.scene().layer(name);
        return find(project, layer)
                .orElseThrow(() -> new Refusal("layer '" + layer.name() + "' is not a puppet; rig it first"));
    }

    /** The project with a puppet on a new layer, above the others. */
    public static Project add(Project project, String name, Role role) {
        return project.changeScene(scene ->
                        scene.add(Layer.of(name, Column.EMPTY, role.puppet().footing())))
                .expose(name, Frames.of(1), new Drawing(LABEL, Drawing.Mark.KEY, new Rigged(role)));
    }

    public Layer layer() {
        return layer;
    }

    public Role role() {
        return ((Rigged) project.library().drawings().get(number).artwork()).role();
    }

    public PuppetTracks tracks() {
        return new PuppetTracks(layer.peg().tracks());
    }

    /** That of the drawing which is the puppet. */
    int number() {
        return number;
    }

    /** Whether a drawing of the layer is the puppet itself. */
    public boolean isPuppet(int drawing) {
        return drawing == number;
    }

    /** The stance that the layer shows on a frame, unless that frame is blank or has been drawn over. */
    public Optional<Stance> stanceOn(int frame) {
        return project.artwork(layer).on(frame).orElse(null) instanceof Posed posed
                ? Optional.of(posed.stance())
                : Optional.empty();
    }

    /** The project with the puppet's rules, dials or kept poses changed. None bears on its take, which is not acted again. */
    public Project rig(UnaryOperator<Rigging> change) {
        Puppet puppet = role().puppet();
        return with(
                role().with(puppet.with(change.apply(puppet.byHand()))),
                layer.peg().tracks());
    }

    /** What adjustments, dials, springs, nods and the drawing order add to its pose or take on a frame. */
    public Stance addedOn(int frame) {
        int original = layer.column().original(frame);
        return project.artwork(layer).stance(role(), frame).minus(tracks().bare(role(), original));
    }

    /** A drawing of the puppet in any stance. */
    public Drawing drawing(Stance stance) {
        return new Drawing("", Drawing.Mark.IN_BETWEEN, new Posed(role().puppet(), stance));
    }

    public Project change(UnaryOperator<Role> change) {
        return with(change.apply(role()));
    }

    /** The project with the puppet itself changed. Its peg goes on turning about its feet. */
    public Project reshape(UnaryOperator<Puppet> change) {
        Puppet changed = change.apply(role().puppet());
        Point step = changed.footing().minus(role().puppet().footing());
        return with(role().with(changed))
                .changePeg(layer.name(), peg -> peg.withPivot(peg.pivot().plus(step)));
    }

    /** The project with the puppet in other colours. Its shape is the same, so its take is not acted again. */
    public Project repaint(Puppet painted) {
        return with(role().with(painted), layer.peg().tracks());
    }

    /** The project with the puppet directed otherwise. Its take is acted again if that bears on it, and keeps its timing. */
    public Project with(Role role) {
        if (role.actsOtherwiseThan(role())) {
            return acting(role);
        }
        boolean same = role.puppet().equals(role().puppet()) && role.acting().equals(role().acting());
        return with(same ? role : Overdubs.acted(role, project), layer.peg().tracks());
    }

    /** The project with the puppet in a role, whose takes are acted afresh. */
    public Project acting(Role role) {
        if (role.performance().isEmpty() && !role.overdubs().isEmpty()) {
            return with(Overdubs.acted(role, project), layer.peg().tracks());
        }
        Performance performance = role.performance()
                .orElseThrow(() -> new Refusal("the puppet on layer '" + layer.name() + "' performs no take"));
        StoredTake take = project.library().cast().takes().get(performance.recording());
        Role acted = Overdubs.acted(role.actedFrom(take.take(), project.scene().rate()), project);
        ActedTake stances = acted.acted().orElseThrow();
        Optional<Performance> old = role().performance()
                .filter(shown -> shown.recording() == performance.recording() && tracks().hasTake());
        return with(
                acted,
                layer.peg()
                        .tracks()
                        .change(
                                PuppetTracks.TAKE,
                                track -> old.map(shown -> shown.withFraming(performance.framing())
                                                        .equals(performance)
                                                ? track
                                                : TakeTiming.trimmed(track, stances))
                                        .orElseGet(() -> TakeTiming.from(take.frame(), stances))));
    }

    /** The project with the take, if there is one, moved so that it starts on a frame. */
    public Project startingOn(int frame) {
        return withTracks(layer.peg()
                .tracks()
                .change(
                        PuppetTracks.TAKE,
                        take -> take.isEmpty()
                                ? take
                                : take.moved(
                                        Frames.ALL,
                                        frame - take.keys().getFirst().frame())));
    }

    /** The frame on which the take of a part that has one starts. */
    public int firstFrameOf(TakePart part) {
        Track own = layer.peg().tracks().get(OverdubTracks.pass(part));
        return (own.isEmpty() ? layer.peg().tracks().get(PuppetTracks.TAKE) : own)
                .keys()
                .getFirst()
                .frame();
    }

    /** The project with other keys on the layer. With no track for its take, the puppet gives that up. */
    public Project withTracks(Tracks tracks) {
        return with(role(), tracks);
    }

    Project with(Role role, Tracks tracks) {
        Role fitted = Overdubs.fitted(role, tracks);
        Role kept =
                new PuppetTracks(tracks).hasTake() && role.performance().isPresent() ? fitted : fitted.withoutTake();
        Layer keyed = layer.withTracks(Overdubs.pruned(
                kept.performance().isPresent() ? tracks : tracks.with(PuppetTracks.TAKE, Track.NONE), kept));
        return project.withArtwork(number, new Rigged(kept))
                .changeLayer(layer.name(), _ -> fitted(keyed, number, end(layer, role()), end(keyed, kept)));
    }

    /** The last frame on which a puppet moves, once its springs have settled. */
    private int end(Layer layer, Role role) {
        int last = new PuppetTracks(layer.peg().tracks()).lastFrame();
        return last == 1
                ? 1
                : Math.min(
                        Frames.LIMIT, last + role.settlingFrames(project.scene().rate()));
    }

    private static Layer fitted(Layer keyed, int puppet, int was, int last) {
        if (last == was) {
            return keyed;
        }
        Column column = keyed.column();
        if (last > column.length()) {
            Frames gained = new Frames(column.length() + 1, last);
            return keyed.exposing(
                    column.withAfter(Column.After.HOLD).expose(gained, puppet).withAfter(column.after()));
        }
        boolean follows = column.length() == was
                && !column.exposures().isEmpty()
                && column.exposures().getLast().drawing() == puppet;
        return follows
                ? keyed.withContent(new Column(
                        column.exposures(),
                        Math.max(last, column.exposures().getLast().frame()),
                        column.after()))
                : keyed;
    }

    /** Its tracks with any take turned into a few pose keys, which stray by no more than a share of its height. */
    public Tracks keyed(double tolerance) {
        Track take = layer.peg().tracks().get(PuppetTracks.TAKE);
        if (take.isEmpty() || role().acted().isEmpty()) {
            return layer.peg().tracks();
        }
        ActedTake acted = role().acted().get();
        int first = take.keys().getFirst().frame();
        List<Stance> stances = IntStream.rangeClosed(first, take.lastFrame())
                .mapToObj(frame -> acted.at(take.number(frame, 0)))
                .toList();
        return new PuppetTracks(Overdubs.parted(layer.peg().tracks(), role(), Overdub.PARTS)
                        .with(PuppetTracks.POSE, Track.NONE))
                .posing(KeyPoses.pick(role().puppet(), stances, first, tolerance));
    }

    /** The player and the acted result through its take, as it would be acted now; none if it has no take. */
    public List<Acted> acted() {
        return role().performance()
                .map(shown -> shown.act(
                        project.library().cast().takes().get(shown.recording()).take(),
                        role().laden(),
                        project.scene().rate()))
                .orElse(List.of());
    }

    /** Which of the {@link #acted} frames shows on a frame of the scene. */
    public int actedIndexOn(int frame) {
        return role().acted()
                .map(acted -> acted.indexAt(tracks().secondsOn(frame, 1)))
                .orElse(0);
    }
}
