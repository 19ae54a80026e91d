package org.pegbar.studio.puppet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.edit.Job;
import org.pegbar.commands.puppet.perform.DirectCommand;
import org.pegbar.commands.puppet.perform.PoseCommand;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.render.Viewing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Role;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.LayerDisplay;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.inspector.Inspector;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;

/** What the parts of the Act workspace share: the puppet in hand, and any stand-in that shows in its place. */
final class PuppetInHand {
    /**
     * A puppet and stance shown instead of the layer's drawing, while it is acted live, posed or rigged.
     *
     * @param outlined whether its edge is marked, since white paper does not show on white
     */
    record StandIn(Puppet puppet, Stance stance, boolean outlined) {}

    private static final double OUTLINE_PX = 2;

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Notices notices;
    private final Watched<Optional<PuppetLayer>> cast = new Watched<>(Optional.empty());
    private final Watched<Boolean> before;
    private final Watched<Optional<String>> joint;
    private final List<Supplier<Optional<StandIn>>> standIns = new ArrayList<>();
    private Project known;

    PuppetInHand(Document document, Focus focus, Registry registry, Notices notices, WindowState state) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.notices = notices;
        known = document.project();
        before = state.value(false);
        joint = state.value(Optional.empty());
        before.watch(this::compare);
        document.watchProject(this::refresh);
        focus.layerName().watch(this::refresh);
        focus.workspace().watch(this::workspaceChanged);
        registry.add((LayerDisplay.OfThePicture) this::dresser);
        refresh();
    }

    /** The current layer's puppet as it is shown, with any preview in place. */
    Watched<Optional<PuppetLayer>> cast() {
        return cast;
    }

    /** Its role as it is in the project. */
    Optional<Role> role() {
        return focus.layer()
                .flatMap(layer -> PuppetLayer.find(document.project(), layer))
                .map(PuppetLayer::role);
    }

    /** Shows a joint's rules in the inspector. */
    void inspect(String clicked) {
        joint.set(Optional.of(clicked));
        inspect();
    }

    /** Shows the inspector, which has the dials. */
    void inspect() {
        registry.reveal(Inspector.PANE);
    }

    /** The joint that was last clicked, whose rules the inspector shows. */
    Watched<Optional<String>> joint() {
        return joint;
    }

    boolean hasPuppet() {
        return cast.get().isPresent();
    }

    /** Whether the puppet is shown copying its player exactly. This changes nothing in the project. */
    Watched<Boolean> before() {
        return before;
    }

    /** Runs a command, written as the words after the layer's name in a script. */
    Job<Edit> run(Class<? extends Command> type, Object... words) {
        return document.start(command(type, words));
    }

    /** Sets a pose key on the current frame, with these words of the {@code pose} line. */
    Job<Edit> pose(Object... words) {
        return key((Edit) command(
                PoseCommand.class,
                Stream.concat(Stream.of("--frame", focus.frame().get()), Stream.of(words))
                        .toArray()));
    }

    /** Runs a command that keys a pose. As with any property, the first key after frame 1 comes with one there, at rest. */
    Job<Edit> key(Edit keying) {
        boolean first = focus.frame().get() > 1
                && cast.get()
                        .filter(layer -> !layer.tracks().hasTake()
                                && layer.tracks().poseKeys().isEmpty())
                        .isPresent();
        return document.start(
                first ? Batch.of("Pose", (Edit) command(PoseCommand.class, "--frame", 1), keying) : keying);
    }

    /** Shows what such a command would do. */
    void preview(Class<? extends Command> type, Object... words) {
        before.set(false);
        document.preview().showSoon(command(type, words), notices::say);
    }

    private Command command(Class<? extends Command> type, Object... words) {
        List<String> line = Stream.concat(
                        Stream.of(focus.layerName().get()), Stream.of(words).map(Values::format))
                .toList();
        return new Syntax<>(Declaration.of(type)).read(line, Path.of(""));
    }

    /** The first of these to offer a stand-in has it shown. */
    void offer(Supplier<Optional<StandIn>> standIn) {
        standIns.add(standIn);
    }

    /** The puppet and stance that the canvas shows. */
    Optional<StandIn> shown() {
        return standIn()
                .or(() -> cast.get()
                        .flatMap(layer -> layer.stanceOn(focus.frame().get())
                                .map(stance -> new StandIn(layer.role().puppet(), stance, false))));
    }

    private Optional<StandIn> standIn() {
        return standIns.stream().flatMap(offer -> offer.get().stream()).findFirst();
    }

    private Optional<Viewing.Dresser> dresser() {
        String name = focus.layerName().get();
        Colour edge = new Colour(Theme.accent().getRGB());
        return standIn().map(standIn -> {
            Swatches colours = document.shown().library().swatches();
            return (layer, toScreen, plan) ->
                    layer.name().equals(name) ? paint(standIn, colours, toScreen, edge) : plan;
        });
    }

    private static Plan paint(StandIn standIn, Swatches colours, Affine toScreen, Colour edge) {
        PuppetPainter painter = PuppetPainter.of(standIn.puppet(), colours);
        Plan puppet = painter.show(standIn.stance(), toScreen);
        if (!standIn.outlined()) {
            return puppet;
        }
        Cel cel = painter.paint(standIn.stance(), Math.clamp(toScreen.magnification(), 0.01, 2));
        Cel shadow = cel.withInk(cel.ink().map(pixel -> Pixels.fade(edge.pixel(), Pixels.alpha(pixel))));
        List<Level> levels = new ArrayList<>();
        for (int degrees = 45; degrees < 360; degrees += 90) {
            levels.add(passing(
                    shadow, toScreen.then(Affine.shift(Point.heading(degrees).times(OUTLINE_PX)))));
        }
        levels.add(Level.of(puppet));
        return new Pile(levels);
    }

    /** A stand-in is never seen twice, so it stays out of the cache of sheets. */
    private static Level passing(Cel cel, Affine toScreen) {
        Sheet sheet = new Sheet(cel.ink().plan(Swatches.NONE), cel.bounds(), Patch.CLEAR);
        return Level.of(sheet.show(cel.placement().then(toScreen), Sampling.SMOOTH));
    }

    private void refresh() {
        Project shown = document.shown();
        cast.set(shown.scene().findLayer(focus.layerName().get()).flatMap(layer -> PuppetLayer.find(shown, layer)));
        if (known != document.project() || !hasPuppet()) {
            known = document.project();
            before.set(false);
        }
    }

    private void compare() {
        if (before.get() && hasPuppet()) {
            document.preview().showSoon(command(DirectCommand.class, "--strength", 0), notices::say);
        } else {
            document.preview().end();
        }
    }

    private void workspaceChanged() {
        before.set(false);
        if (focus.workspace().get().equals(Workspace.ACT) && !hasPuppet()) {
            document.scene().allLayers().reversed().stream()
                    .filter(layer -> PuppetLayer.find(document.project(), layer).isPresent())
                    .findFirst()
                    .ifPresent(layer -> focus.layerName().set(layer.name()));
        }
    }
}
