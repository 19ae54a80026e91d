package org.pegbar.studio.puppet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.puppet.PuppetCommand;
import org.pegbar.commands.puppet.RigCommand;
import org.pegbar.commands.puppet.StandCommand;
import org.pegbar.commands.puppet.SwapPartCommand;
import org.pegbar.commands.puppet.perform.ActAgainCommand;
import org.pegbar.commands.puppet.perform.BakePuppetCommand;
import org.pegbar.commands.puppet.perform.DirectCommand;
import org.pegbar.commands.puppet.perform.TakeCommand;
import org.pegbar.commands.puppet.perform.TeachCommand;
import org.pegbar.commands.puppet.perform.UnposeCommand;
import org.pegbar.commands.rigging.ActKeysCommand;
import org.pegbar.commands.rigging.AddDialCommand;
import org.pegbar.commands.rigging.KeepPoseCommand;
import org.pegbar.commands.rigging.RemoveDialCommand;
import org.pegbar.commands.rigging.UsePoseCommand;
import org.pegbar.film.puppet.Casting;
import org.pegbar.io.FileNames;
import org.pegbar.io.puppet.Puppets;
import org.pegbar.puppet.act.Framing;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Opener;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.transport.TransportFeature;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** The Act workspace, its menu and its tools. */
public final class ActFeature {
    static final String RIG = "make-a-puppet-of-this-layer";
    static final String IMPORT_PUPPET = "add-a-puppet-from-a-file";
    static final String IMPORT_TAKE = "add-a-take-from-a-file";
    static final String RECORD = "record-a-take";
    /** The action that switches the live microphone. */
    public static final String MICROPHONE = "live-microphone";

    static final String MIRROR = "mirror-the-performer";
    static final String SEATED = "seated-performer";
    static final String KEEP_PICTURES = "keep-the-cameras-pictures";

    static final String MENU = "Act";
    static final String PERFORMER_MENU = MENU + "/Performer";
    private static final String POSE_MENU = MENU + "/Pose";

    private static final Set<String> HERE = Set.of(Workspace.ACT);
    static final List<String> SWAP_KEYS = List.of("7", "8", "9", "0");
    private static final Set<String> TAKE_EXTENSIONS = Set.of("bvh", "skeleton");

    private final Desk desk;
    private final PuppetInHand puppetInHand;
    private final Live live;
    private final RigTool rigTool;

    private ActFeature(Desk desk) {
        this.desk = desk;
        puppetInHand = puppetInHand(desk);
        live = live(desk);
        rigTool =
                new RigTool(desk.document(), desk.focus(), desk.kit(), desk.viewer(), desk.state(), puppetInHand(desk));
    }

    public static void install(Desk desk) {
        ActFeature feature = new ActFeature(desk);
        desk.registry()
                .add(
                        Workspace.aroundCanvas(Workspace.ACT, "Act").startingWith(poseTool(desk)),
                        poseTool(desk),
                        feature.rigTool);
        feature.live.whenOpening(() -> desk.kit().tool().set(Optional.of(poseTool(desk))));
        feature.addPuppetActions();
        feature.addPerformerActions();
        LiveFeature.addPasses(desk);
        feature.addPoseActions();
        feature.addSwapActions();

        desk.registry()
                .add(
                        new Pane(
                                "performer",
                                "Performer",
                                Pane.Dock.UPPER_RIGHT,
                                HERE,
                                () -> PerformerPane.of(
                                        desk.document(),
                                        desk.focus(),
                                        desk.registry(),
                                        desk.state(),
                                        puppetInHand(desk),
                                        live(desk),
                                        recorder(desk))),
                        new Pane(
                                "acting",
                                "Acting",
                                Pane.Dock.LOWER_RIGHT,
                                HERE,
                                () -> ActingPane.of(
                                        desk.document(), desk.focus(), desk.registry(), puppetInHand(desk))),
                        new Pane(
                                "takes",
                                "Takes",
                                Pane.Dock.LOWER_RIGHT,
                                HERE,
                                () -> TakesPane.of(
                                        desk.document(),
                                        desk.focus(),
                                        desk.registry(),
                                        puppetInHand(desk),
                                        live(desk))),
                        new Pane(
                                "puppet",
                                "Puppet",
                                Pane.Dock.LOWER_RIGHT,
                                HERE,
                                () -> PuppetPane.of(
                                        desk.document(),
                                        desk.focus(),
                                        desk.registry(),
                                        desk.state(),
                                        desk.thumbnails(),
                                        puppetInHand(desk),
                                        swaps(desk))),
                        new Opener(file -> TAKE_EXTENSIONS.contains(FileNames.extension(file)), feature::addTake),
                        new Opener(
                                Puppets::isCharacterFolder,
                                folder -> feature.addPuppet(PuppetCommand.of(folder), true)));
        feature.addRigging();
        feature.addBakingActions();
        LiveFeature.addStreaming(desk);
    }

    /** Has the puppet in hand follow a video that is played as if it came from a camera. */
    public static void playAsCamera(Desk desk, Path video) {
        live(desk).play(video);
    }

    /** Has something else recorded along with every take. */
    public static void accompany(Desk desk, Accompanist accompanist) {
        recorder(desk).accompanists().add(accompanist);
    }

    /** The value of {@link System#nanoTime} when the live pose on show was captured. */
    public static OptionalLong capturedNanos(Desk desk) {
        return live(desk).moment().get().stream()
                .mapToLong(moment -> moment.glimpse().nanos())
                .findFirst();
    }

    private void addPuppetActions() {
        desk.registry()
                .add(
                        UserAction.of(
                                        RIG,
                                        MENU,
                                        "Make a puppet of this layer",
                                        () -> addPuppet(
                                                new RigCommand(
                                                        desk.focus().layerName().get(),
                                                        desk.focus().frame().get(),
                                                        Optional.empty()),
                                                true))
                                .withIcon("human"),
                        UserAction.of(
                                IMPORT_PUPPET,
                                MENU,
                                "Add a puppet from a file…",
                                () -> FormFeature.choosers(desk)
                                        .open("Choose a picture, a layered file or a character's folder")
                                        .ifPresent(file -> addPuppet(PuppetCommand.of(file), true))));
        Puppets.BUNDLED.forEach(name -> desk.registry()
                .add(UserAction.of(
                        "add-the-" + name,
                        MENU,
                        "Add the " + name,
                        () -> addPuppet(PuppetCommand.of(Path.of(name)), false))));
    }

    private void addPerformerActions() {
        Recorder recorder = recorder(desk);
        desk.registry()
                .add(
                        forPuppet(RECORD, "Record a take", recorder::toggle)
                                .withIcon("record")
                                .withKeys("shift R")
                                .tickedWhen(recorder::isRolling)
                                .startingGroup(),
                        UserAction.of(
                                IMPORT_TAKE,
                                MENU,
                                "Add a take from a file…",
                                () -> FormFeature.choosers(desk)
                                        .open("Choose a video or a motion capture file")
                                        .ifPresent(this::addTake)),
                        forPuppet(
                                "start-the-take-on-this-frame",
                                "Start the take on this frame",
                                () -> puppetInHand.run(
                                        DirectCommand.class,
                                        "--start",
                                        desk.focus().frame().get())),
                        forPuppet(
                                "fit-the-performance-to-the-field",
                                "Fit the performance to the field",
                                () -> puppetInHand.run(StandCommand.class, "--fit")),
                        forPuppet(
                                "act-the-take-again",
                                "Act the take again",
                                () -> puppetInHand.run(ActAgainCommand.class)),
                        UserAction.toggle(
                                        "show-it-before-the-principles",
                                        MENU,
                                        "Show it before the principles",
                                        puppetInHand.before())
                                .withKeys("shift B")
                                .enabledWhen(puppetInHand::hasPuppet),
                        framing(MIRROR, "Mirror the performer", "--mirror", live.mirror(), Framing::mirror)
                                .withIcon("flip-horizontal"),
                        framing(SEATED, "Seated performer", "--seated", live.seated(), Framing::seated),
                        UserAction.of(
                                        KEEP_PICTURES,
                                        PERFORMER_MENU,
                                        "Keep the camera's pictures…",
                                        () -> recorder.picturesFolder()
                                                .change(now -> now.isPresent()
                                                        ? Optional.empty()
                                                        : FormFeature.choosers(desk)
                                                                .open("Choose a folder for the camera's pictures")
                                                                .map(ActFeature::picturesIn)))
                                .tickedWhen(
                                        () -> recorder.picturesFolder().get().isPresent()));
    }

    private void addSwapActions() {
        for (String key : SWAP_KEYS) {
            int index = SWAP_KEYS.indexOf(key);
            desk.registry()
                    .add(UserAction.of(
                                    "next-drawing-of-part-" + (index + 1),
                                    MENU + "/Swap a drawing",
                                    "Next drawing of part " + (index + 1),
                                    () -> swaps(desk).next(index))
                            .withKeys(key)
                            .enabledWhen(puppetInHand::hasPuppet));
        }
        desk.registry()
                .add(FormFeature.forms(desk)
                        .action(
                                "swap-as-a-column-says",
                                MENU + "/Swap a drawing",
                                "Swap as a column says…",
                                SwapPartCommand.class));
    }

    private void addPoseActions() {
        BooleanSupplier actsKeys = () -> puppetInHand
                .role()
                .filter(role -> role.puppet().byHand().actsKeys())
                .isPresent();
        desk.registry()
                .add(
                        forPose("rest-pose", "Rest pose", () -> puppetInHand.pose("--rest"))
                                .startingGroup(),
                        forPose("hold-pose", "Hold the pose", () -> puppetInHand.pose()),
                        forPose("turn-round", "Turn round", () -> puppetInHand.pose("--turn")),
                        forPose("mirror-pose", "Mirror pose", () -> puppetInHand.pose("--mirror")),
                        forPose(
                                "remove-pose-key",
                                "Remove pose key",
                                () -> puppetInHand.run(
                                        UnposeCommand.class,
                                        "--frame",
                                        desk.focus().frame().get())),
                        FormFeature.forms(desk)
                                .action("move-pose-key", POSE_MENU, "Move pose key…", UnposeCommand.class),
                        forPose(
                                        "act-the-pose-keys",
                                        "Act the pose keys",
                                        () -> desk.document()
                                                .start(new ActKeysCommand(
                                                        desk.focus().layerName().get(), actsKeys.getAsBoolean())))
                                .tickedWhen(actsKeys)
                                .startingGroup(),
                        forPose("use-keys-as-a-strike", "Use keys as a strike", this::teach),
                        FormFeature.forms(desk)
                                .action(
                                        "use-keys-as-another-action",
                                        POSE_MENU,
                                        "Use keys as another action…",
                                        TeachCommand.class));
    }

    private void addBakingActions() {
        desk.registry()
                .add(
                        forPuppet(
                                        "bake-to-pose-keys",
                                        "Bake to pose keys",
                                        () -> puppetInHand.run(BakePuppetCommand.class, "--as", "keys"))
                                .startingGroup(),
                        forPuppet(
                                "bake-to-drawings",
                                "Bake to drawings",
                                () -> puppetInHand.run(BakePuppetCommand.class, "--as", "drawings")));
    }

    private void addRigging() {
        desk.registry().add(new BoneTool(desk.document(), desk.focus(), desk.kit(), desk.viewer(), puppetInHand));
        InspectorFeature.inspector(desk)
                .addFirst(at -> RiggingRows.of(at, puppetInHand.joint().get()));
        desk.registry()
                .add(new Pane(
                        "poses",
                        "Poses",
                        Pane.Dock.UPPER_RIGHT,
                        HERE,
                        () -> new PosesPane(desk.document(), desk.focus(), desk.thumbnails(), puppetInHand)
                                .component(desk.registry())));
        String menu = MENU + "/Rig by hand";
        desk.registry()
                .add(
                        FormFeature.forms(desk)
                                .action("keep-a-pose", menu, "Keep a pose or clip…", KeepPoseCommand.class),
                        FormFeature.forms(desk)
                                .action("use-a-kept-pose", menu, "Use a kept pose or clip…", UsePoseCommand.class),
                        FormFeature.forms(desk).action("add-a-dial", menu, "Add a dial…", AddDialCommand.class),
                        FormFeature.forms(desk)
                                .action("remove-a-dial", menu, "Remove a dial…", RemoveDialCommand.class));
    }

    private UserAction forPuppet(String id, String name, Runnable run) {
        return UserAction.of(id, MENU, name, run).enabledWhen(puppetInHand::hasPuppet);
    }

    private UserAction forPose(String id, String name, Runnable run) {
        return forPuppet(id, name, run).inMenu(POSE_MENU);
    }

    /** A switch for the take on show or, with none, for the live performer. */
    private UserAction framing(
            String id, String name, String option, Watched<Boolean> whenLive, Predicate<Framing> isOn) {
        Supplier<Optional<Boolean>> ofTake = () -> puppetInHand
                .cast()
                .get()
                .filter(_ -> !live.isOn())
                .flatMap(cast -> cast.role().performance().or(() -> cast.role().performanceOf(TakePart.FACE)))
                .map(performance -> isOn.test(performance.framing()));
        return UserAction.of(
                        id,
                        PERFORMER_MENU,
                        name,
                        () -> ofTake.get()
                                .ifPresentOrElse(
                                        on -> puppetInHand.run(DirectCommand.class, option, !on),
                                        () -> whenLive.change(on -> !on)))
                .tickedWhen(() -> ofTake.get().orElse(whenLive.get()));
    }

    private static Path picturesIn(Path chosen) {
        return (Files.isDirectory(chosen) ? chosen : FileNames.folder(chosen)).resolve("take pictures");
    }

    private void addPuppet(Command command, boolean guessed) {
        var _ = desk.document().start(command).result().thenRun(() -> {
            desk.focus().workspace().set(Workspace.ACT);
            if (guessed) {
                desk.kit().tool().set(Optional.of(rigTool));
                desk.notices().say("Drag any joint that is out of place, then choose a performer.");
            }
        });
    }

    private void addTake(Path file) {
        desk.focus().workspace().set(Workspace.ACT);
        live.source().set(Live.Source.TAKE);
        if (puppetInHand.hasPuppet()) {
            desk.kit().tool().set(Optional.of(poseTool(desk)));
        }
        var _ = desk.document().start(TakeCommand.of(file)).result().thenRun(() -> {
            if (puppetInHand.hasPuppet()) {
                puppetInHand.run(
                        DirectCommand.class,
                        "--take",
                        Casting.newest(desk.document().project()));
            }
        });
    }

    private void teach() {
        var _ = puppetInHand
                .run(
                        TeachCommand.class,
                        "--frames",
                        desk.focus().severalFrames().orElse(Frames.ALL))
                .result()
                .thenRun(() -> desk.notices().say("Every strike of the right hand now plays through these poses."));
    }

    static PuppetInHand puppetInHand(Desk desk) {
        return desk.shared(
                PuppetInHand.class,
                _ -> new PuppetInHand(desk.document(), desk.focus(), desk.registry(), desk.notices(), desk.state()));
    }

    public static Live live(Desk desk) {
        return desk.shared(
                Live.class,
                _ -> new Live(
                        desk.document(),
                        desk.focus(),
                        desk.viewer(),
                        desk.notices(),
                        desk.state(),
                        FormFeature.choosers(desk),
                        puppetInHand(desk)));
    }

    static Swaps swaps(Desk desk) {
        return desk.shared(
                Swaps.class,
                _ -> new Swaps(desk.document(), desk.focus(), desk.state(), puppetInHand(desk), live(desk)));
    }

    static Recorder recorder(Desk desk) {
        return desk.shared(
                Recorder.class,
                _ -> new Recorder(
                        desk.document(),
                        desk.focus(),
                        desk.viewer(),
                        desk.registry(),
                        desk.notices(),
                        desk.state(),
                        TransportFeature.playback(desk),
                        TransportFeature.transport(desk),
                        live(desk),
                        swaps(desk)));
    }

    static PoseTool poseTool(Desk desk) {
        return desk.shared(
                PoseTool.class,
                _ -> new PoseTool(
                        desk.focus(),
                        desk.viewer(),
                        desk.registry(),
                        desk.state(),
                        puppetInHand(desk),
                        live(desk),
                        swaps(desk)));
    }
}
