package org.pegbar.studio.puppet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.puppet.live.CameraPerformer;
import org.pegbar.commands.puppet.live.LiveAct;
import org.pegbar.commands.puppet.live.MousePerformer;
import org.pegbar.commands.puppet.live.Performer;
import org.pegbar.commands.puppet.live.VmcPerformer;
import org.pegbar.film.scene.Column;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcSender;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetFace;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.face.DrawnFace;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** The performer who moves the puppet in hand, when that is not a take. */
public final class Live {
    /** Who performs. */
    enum Source {
        TAKE("Take"),
        WEBCAM("Webcam"),
        MOUSE("Mouse"),
        VMC("VMC"),
        VIDEO("Video…");

        private final String title;

        Source(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    /** What a performer acts and records. The rest of the puppet goes on as the scene has it. */
    enum LivePass {
        ALL("All", TakePart.ALL),
        BODY("Body", Set.of(TakePart.BODY, TakePart.HANDS)),
        FACE("Face", Set.of(TakePart.FACE)),
        HANDS("Hands", Set.of(TakePart.HANDS));

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker") // Set.of cannot be changed.
        private final Set<TakePart> parts;

        LivePass(String title, Set<TakePart> parts) {
            this.title = title;
            this.parts = parts;
        }

        String title() {
            return title;
        }
    }

    /** Room around the puppet for its handles and their names. */
    private static final int HANDLES_PX = 48;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Notices notices;
    private final WindowState state;
    private final Choosers choosers;
    private final PuppetInHand puppetInHand;
    private final Watched<Source> source;
    private final Watched<Optional<LiveAct.Moment>> moment;
    private final Watched<LivePass> pass;
    private final Watched<Optional<VmcSender>> relay;
    private final Watched<Boolean> mirror;
    private final Watched<Boolean> seated;
    private final Watched<String> camera;
    private final Watched<VmcAddress> tracker;
    private final Watched<Optional<String>> trouble;
    private final List<Runnable> beforeClosing = new ArrayList<>();
    private final Map<String, String> variants = new HashMap<>();
    private final Map<String, String> held = new HashMap<>();
    private Runnable whenOpening = () -> {};
    private Box covered = Box.EMPTY;
    private boolean faceSeen;
    private MousePerformer mouse = new MousePerformer();
    private Optional<Path> video = Optional.empty();
    private Optional<LiveAct> act = Optional.empty();
    private volatile Consumer<Raster> pictures = _ -> {};

    Live(
            Document document,
            Focus focus,
            Viewer viewer,
            Notices notices,
            WindowState state,
            Choosers choosers,
            PuppetInHand puppetInHand) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.notices = notices;
        this.state = state;
        this.choosers = choosers;
        this.puppetInHand = puppetInHand;
        source = state.value(Source.TAKE);
        pass = state.value(LivePass.ALL);
        pass.watch(() -> viewer.easel().redraw());
        relay = state.value(Optional.empty());
        relay.watch(() -> act.ifPresent(live -> live.relay(relay.get())));
        moment = new Watched<>(Optional.empty());

        trouble = state.value(Optional.empty());
        List.of(focus.workspace(), focus.frame()).forEach(value -> value.watch(() -> trouble.set(Optional.empty())));
        mirror = state.setting("act.mirror", true, Boolean::parseBoolean);
        seated = state.setting("act.seated", false, Boolean::parseBoolean);
        camera = state.setting("act.camera", "", id -> id);
        tracker = state.setting("act.vmc.tracker", new VmcAddress("", VmcAddress.USUAL_PORT), VmcAddress::parse);
        List.of(source, camera).forEach(value -> value.watch(this::reopen));
        List.of(mirror, seated, puppetInHand.cast()).forEach(value -> value.watch(this::direct));
        // The camera's light goes out as soon as its pictures are off the screen.
        focus.workspace().watch(() -> source.set(Source.TAKE));
        state.onClose(() -> {
            act.ifPresent(LiveAct::close);
            act = Optional.empty();
        });
        puppetInHand.offer(() -> moment.get().flatMap(this::standIn));
    }

    private Optional<PuppetInHand.StandIn> standIn(LiveAct.Moment now) {
        return puppetInHand
                .cast()
                .get()
                .map(cast -> new PuppetInHand.StandIn(
                        now.puppet(), now.over(cast, focus.frame().get(), parts(), swaps(now.puppet())), false));
    }

    Watched<LivePass> pass() {
        return pass;
    }

    /** The parts that are acted live. A mouse has only a body, and a puppet that is not a person can follow only the rest. */
    Set<TakePart> parts() {
        Set<TakePart> parts = EnumSet.copyOf(pass.get().parts);
        if (puppetInHand
                .cast()
                .get()
                .filter(cast -> !cast.role().puppet().byHand().person())
                .isPresent()) {
            parts.remove(TakePart.BODY);
        }
        return source.get() == Source.MOUSE ? EnumSet.of(TakePart.BODY) : parts;
    }

    /** The avatar program that the act is sent to as well. */
    Watched<Optional<VmcSender>> relay() {
        return relay;
    }

    Watched<Source> source() {
        return source;
    }

    Watched<Optional<LiveAct.Moment>> moment() {
        return moment;
    }

    Watched<Boolean> mirror() {
        return mirror;
    }

    Watched<Boolean> seated() {
        return seated;
    }

    /** The id of the camera to use; empty for the first. */
    Watched<String> camera() {
        return camera;
    }

    /** Where a VMC tracker is listened for. */
    Watched<VmcAddress> tracker() {
        return tracker;
    }

    /** Whether the performer is in pictures that Pegbar tracks itself. */
    boolean isFilmed() {
        return source.get() == Source.WEBCAM || source.get() == Source.VIDEO;
    }

    /** Why the last performer could not go on. */
    Optional<String> trouble() {
        return trouble.get();
    }

    Optional<LiveAct> act() {
        return act;
    }

    public boolean isOn() {
        return act.isPresent();
    }

    Optional<MousePerformer> mouse() {
        return source.get() == Source.MOUSE ? Optional.of(mouse) : Optional.empty();
    }

    /** Plays a video as if it came from a camera. */
    void play(Path file) {
        source.set(Source.TAKE);
        video = Optional.of(file);
        source.set(Source.VIDEO);
    }

    /** Runs while the act, and so any take that it holds, is still there. */
    void beforeClosing(Runnable rescue) {
        beforeClosing.add(rescue);
    }

    void whenOpening(Runnable prepare) {
        whenOpening = prepare;
    }

    /** The drawing that each swapped part shows while the performer is live. */
    Map<String, String> variants() {
        return variants;
    }

    /** Has a part show a drawing while the performer is live, until it is released. That is not recorded as a swap. */
    public void hold(String part, String drawing) {
        held.put(part, drawing);
    }

    public void release(String part) {
        held.remove(part);
    }

    /** A part that is swapped back to its first drawing is the performer's again. */
    private Map<String, String> swaps(Puppet puppet) {
        Map<String, String> shown = new HashMap<>(variants);
        puppet.parts()
                .forEach(part ->
                        shown.remove(part.name(), part.variants().getFirst().name()));
        shown.putAll(held);
        return shown;
    }

    /** Sets who gets the camera's pictures, on the act's thread. */
    void onPicture(Consumer<Raster> listener) {
        pictures = listener;
    }

    Framing framing() {
        return source.get() == Source.MOUSE
                ? Framing.AS_SEEN
                : Framing.AS_SEEN.withMirror(mirror.get()).withSeated(seated.get());
    }

    /** Thirty times a second is too often to tell the whole window, or to draw more of the canvas than the puppet covers. */
    private void present(LiveAct.Moment now) {
        // The layer's own drawings are covered by the stand-in, and would be painted for nothing.
        String layer = focus.layerName().get();
        document.preview().showOnCanvas(project -> project.changeLayer(layer, old -> old.withContent(Column.EMPTY)));
        Swatches colours = document.project().library().swatches();
        Box reach = standIn(now)
                .map(shown -> PuppetPainter.of(shown.puppet(), colours).reach(shown.stance()))
                .orElse(Box.EMPTY);
        Box before = covered;
        boolean first = moment.get().isEmpty();
        covered = viewer.layerToCanvas()
                .apply(reach.grown(reach.height() / 8))
                .grown(mouse().isPresent() ? HANDLES_PX : 0);
        // The canvas is asked first, so that its thread draws the puppet while this one paints the performer.
        viewer.easel().redraw(before.union(covered));
        moment.set(Optional.of(now));
        if (first) {
            state.changed();
        }
        if (!faceSeen && now.stances().containsKey(TakePart.FACE) && parts().contains(TakePart.FACE)) {
            faceSeen = true;
            DrawnFace.doubt(now.puppet()).ifPresent(notices::say);
        }
    }

    private void direct() {
        puppetInHand
                .cast()
                .get()
                .ifPresentOrElse(
                        cast -> act.ifPresent(live -> live.direct(cast.role(), framing())),
                        () -> source.set(Source.TAKE));
    }

    private void reopen() {
        if (act.isPresent()) {
            beforeClosing.forEach(Runnable::run);
            document.preview().end();
        }
        act.ifPresent(LiveAct::close);
        act = Optional.empty();
        moment.set(Optional.empty());
        faceSeen = false;
        state.changed();
        boolean follows = puppetInHand
                .cast()
                .get()
                .map(cast -> cast.role().puppet())
                .filter(puppet -> puppet.byHand().person()
                        || (source.get() != Source.MOUSE && new PuppetFace(puppet.parts()).hasFeatures()))
                .isPresent();
        Optional<Performer.Opener> opener = follows ? opener() : Optional.empty();
        if (opener.isEmpty()) {
            if (source.get() != Source.TAKE && !follows) {
                notices.say(
                        puppetInHand.hasPuppet()
                                ? "Only a puppet with a person's skeleton, or with eyes or a mouth, can follow a performer."
                                : "Add a puppet first, or choose a puppet's layer.");
            }
            source.set(Source.TAKE);
            return;
        }
        trouble.set(Optional.empty());
        focus.playing().set(false);
        whenOpening.run();
        Watching audience = new Watching();
        act = Optional.of(new LiveAct(
                opener.get(),
                puppetInHand.cast().get().orElseThrow().role(),
                framing(),
                document.project().library().swatches(),
                audience));
        act.get().relay(relay.get());
        audience.own = act;
        state.changed();
    }

    private Optional<Performer.Opener> opener() {
        Optional<String> chosen = Optional.of(camera.get()).filter(id -> !id.isEmpty());
        return switch (source.get()) {
            case TAKE -> Optional.empty();
            case WEBCAM -> Optional.of(() -> CameraPerformer.at(chosen, TakePart.ALL));
            case MOUSE -> {
                MousePerformer fresh = new MousePerformer();
                mouse = fresh;
                yield Optional.of(() -> fresh);
            }
            case VMC -> Optional.of(tracker.get()).map(address -> () -> new VmcPerformer(address));
            case VIDEO -> {
                Optional<Path> file = video.or(() ->
                        choosers.open("Play a video as the camera", Pictures.VIDEO_EXTENSIONS.toArray(String[]::new)));
                video = Optional.empty();
                yield file.map(path -> () -> CameraPerformer.in(path));
            }
        };
    }

    /** Hands the UI thread the newest moment only, and nothing once its act has been replaced. */
    private final class Watching implements LiveAct.Audience {
        private final AtomicReference<Optional<LiveAct.Moment>> waiting = new AtomicReference<>(Optional.empty());

        private Optional<LiveAct> own = Optional.empty();

        @Override
        public void show(LiveAct.Moment now) {
            now.glimpse().picture().ifPresent(pictures);

            if (Objects.requireNonNull(waiting.getAndSet(Optional.of(now))).isEmpty()) {
                whileCurrent(() -> Objects.requireNonNull(waiting.getAndSet(Optional.empty()))
                        .ifPresent(Live.this::present));
            }
        }

        @Override
        public void ended(Optional<String> cause) {
            whileCurrent(() -> {
                source.set(Source.TAKE);
                trouble.set(cause);
                cause.ifPresent(text -> notices.report(new IOException(text)));
            });
        }

        private void whileCurrent(Runnable work) {
            SwingUtilities.invokeLater(() -> {
                if (own.equals(act)) {
                    work.run();
                }
            });
        }
    }

    /** What puts the puppet that is being acted live into a project, for anything that shows the scene besides the canvas. */
    public Optional<Edit> frameAsEdit() {
        Frames frame = Frames.of(focus.frame().get());

        return puppetInHand
                .cast()
                .get()
                .filter(_ -> isOn())
                .flatMap(cast -> puppetInHand
                        .shown()
                        .map(shown ->
                                project -> project.expose(cast.layer().name(), frame, cast.drawing(shown.stance()))));
    }
}
