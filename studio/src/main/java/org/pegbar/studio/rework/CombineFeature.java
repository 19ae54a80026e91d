package org.pegbar.studio.rework;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Colour;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.library.FileCommand;
import org.pegbar.commands.library.Label;
import org.pegbar.commands.rework.BackgroundCommand;
import org.pegbar.commands.rework.ClearCommand;
import org.pegbar.commands.rework.CopyCommand;
import org.pegbar.commands.rework.MeshCommand;
import org.pegbar.commands.rework.ReverseCommand;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** What can be done with the layers and sections that are picked, or with the current layer if none are. */
public final class CombineFeature {
    private static final String PANE = "sections";
    private static final String MENU = "Layer/Copy and mesh";

    private final Desk desk;
    private final Watched<List<Pick>> picks;

    private CombineFeature(Desk desk) {
        this.desk = desk;
        picks = desk.state().value(List.of());
        desk.document()
                .editor()
                .watch(() -> picks.change(now -> now.stream()
                        .filter(pick -> desk.document()
                                        .scene()
                                        .findLayer(pick.layer())
                                        .isPresent()
                                && pick.last()
                                        <= desk.document().scene().field().sections())
                        .toList()));
    }

    public static void install(Desk desk) {
        CombineFeature feature = new CombineFeature(desk);
        desk.registry()
                .add(UserAction.of(
                                "pick-layers-and-sections",
                                MENU,
                                "Pick layers and sections",
                                () -> desk.registry().reveal(PANE))
                        .withIcon("table-large"));
        Map<String, UserAction> actions = feature.actions();
        actions.values().forEach(desk.registry()::add);
        desk.registry()
                .add(new Pane(PANE, "Combine", Pane.Dock.BOTTOM, Set.of(Workspace.DRAW), () -> feature.pane(actions)));
    }

    /** The actions, by the short names on their buttons. */
    private Map<String, UserAction> actions() {
        Map<String, UserAction> actions = new LinkedHashMap<>();
        BooleanSupplier several = () -> picks.get().size() > 1;
        BooleanSupplier twoLayers =
                () -> picks.get().size() == 2 && picks.get().stream().allMatch(Pick::isWhole);
        actions.put(
                "Mesh",
                edit("mesh-the-picked-into-the-last", "Mesh the picked, into the last", () -> mesh(false))
                        .enabledWhen(several)
                        .startingGroup());
        actions.put(
                "Mesh live",
                edit("mesh-the-picked-live", "Mesh the picked live", () -> mesh(true))
                        .enabledWhen(several));
        actions.put(
                "Reverse",
                UserAction.of(
                        "reverse-the-colours",
                        MENU,
                        "Reverse the colours",
                        () -> each("Reverse", pick -> new ReverseCommand(pick.typed(), Frames.ALL))));
        actions.put(
                "Repeat",
                edit("repeat-the-picked-sections-to-the-right", "Repeat the picked sections to the right", this::repeat)
                        .enabledWhen(() -> picks.get().size() == 1
                                && !first().isWhole()
                                && first().last()
                                        < desk.document().scene().field().sections()));
        actions.put(
                "Background",
                edit(
                                "make-the-first-picked-the-seconds-background",
                                "Make the first picked the second's background",
                                () -> new BackgroundCommand(
                                        last().layer(),
                                        Optional.of(first().layer()),
                                        Optional.empty(),
                                        desk.focus().frame().get()))
                        .enabledWhen(twoLayers));
        actions.put(
                "File onto",
                UserAction.of(
                                "file-the-first-picked-as-the-seconds-next-frame",
                                MENU,
                                "File the first picked as the second's next frame",
                                () -> {
                                    desk.document()
                                            .start(new FileCommand(
                                                    first().layer(), Label.NONE, Optional.of(last().layer()), 1, 1));
                                    picks.set(List.of());
                                })
                        .enabledWhen(twoLayers));
        actions.put(
                "Start white",
                UserAction.of(
                                "start-the-layer-white",
                                MENU,
                                "Start the layer white",
                                () -> each("Clear", pick -> new ClearCommand(pick.layer(), Colour.WHITE)))
                        .startingGroup());
        actions.put(
                "Start black",
                UserAction.of(
                        "start-the-layer-black",
                        MENU,
                        "Start the layer black",
                        () -> each("Clear", pick -> new ClearCommand(pick.layer(), Colour.BLACK))));
        actions.put(
                "Start clear",
                UserAction.of(
                        "start-the-layer-clear",
                        MENU,
                        "Start the layer clear",
                        () -> each("Clear", pick -> new ClearCommand(pick.layer(), Colour.CLEAR))));
        actions.put(
                "Side by side",
                UserAction.of(
                                "two-picked-sections-side-by-side",
                                "View",
                                "Two picked sections side by side",
                                this::spread)
                        .enabledWhen(() -> sections().length == 2
                                || ViewFeature.sectionPair(desk).isOpen())
                        .tickedWhen(() -> ViewFeature.sectionPair(desk).isOpen()));
        return actions;
    }

    private JComponent pane(Map<String, UserAction> actions) {
        JPanel buttons = new JPanel(new MigLayout("insets 6 8 6 8, wrap 3, gap 4", "[sg,fill][sg,fill][sg,fill]"));
        actions.forEach((text, action) -> {
            JButton button = Widgets.button(text, () -> desk.registry().run(action));
            button.setToolTipText(action.name());
            button.setMargin(new Insets(3, 6, 3, 6));
            button.setEnabled(action.enabled().getAsBoolean());
            desk.state().watch(() -> button.setEnabled(action.enabled().getAsBoolean()));
            buttons.add(button);
        });
        buttons.add(sectionsBar(), "span 2");
        buttons.setBorder(Widgets.rule(0, 1, 0, 0));
        JPanel pane = new JPanel(new BorderLayout());
        pane.add(Widgets.scrolling(new CombinePane(
                desk.document(), desk.focus(), desk.notices(), desk.state(), desk.thumbnails(), picks)));
        pane.add(buttons, BorderLayout.EAST);
        return pane;
    }

    private JComponent sectionsBar() {
        Watched<Integer> count = new Watched<>(desk.document().scene().field().sections());
        desk.document()
                .editor()
                .watch(() -> count.set(desk.document().scene().field().sections()));
        Supplier<Optional<Edit>> change = () -> Optional.of(count.get())
                .filter(wanted -> wanted != desk.document().scene().field().sections())
                .map(SettingsCommand::ofSections);
        count.watch(() -> desk.notices()
                .attempt(() -> change.get()
                        .ifPresentOrElse(
                                desk.document().preview()::show, desk.document().preview()::end)));
        return NumberBar.whole("Divide into", count, 1, 16)
                .whenFinished(() -> change.get().ifPresent(desk.document()::perform));
    }

    private UserAction edit(String id, String name, Supplier<Edit> edit) {
        return UserAction.of(id, MENU, name, () -> {
            if (desk.document().perform(edit.get())) {
                picks.set(List.of());
            }
        });
    }

    private void each(String title, Function<Pick, Edit> edit) {
        List<Pick> picked =
                picks.get().isEmpty() ? List.of(Pick.whole(desk.focus().layerToDrawOn())) : picks.get();
        picks.set(List.of());
        desk.document().perform(new Batch(title, picked.stream().map(edit).toList()));
    }

    private Edit mesh(boolean live) {
        return new MeshCommand(picks.get().stream().map(Pick::typed).toList(), Optional.empty(), Frames.ALL, live);
    }

    private Edit repeat() {
        // Naming the first section too keeps a single one left over from being taken as the start of a longer run.
        return new CopyCommand(
                first().typed(),
                new Pick(
                                first().layer(),
                                first().first(),
                                desk.document().scene().field().sections())
                        .typed());
    }

    private void spread() {
        int[] sections = sections();
        if (sections.length == 2) {
            ViewFeature.sectionPair(desk).open(sections[0], sections[1]);
            picks.set(List.of());
        } else {
            desk.viewer()
                    .viewport()
                    .change(view -> view.fit(desk.document().scene().field().size()));
        }
    }

    private int[] sections() {
        return picks.get().stream()
                .filter(pick -> !pick.isWhole())
                .flatMapToInt(pick -> IntStream.rangeClosed(pick.first(), pick.last()))
                .distinct()
                .toArray();
    }

    private Pick first() {
        return picks.get().getFirst();
    }

    private Pick last() {
        return picks.get().getLast();
    }
}
