package org.pegbar.studio.brush;

import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.HandCurve;
import org.pegbar.io.Staging;
import org.pegbar.io.brush.BrushFiles;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Findable;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.Pane.Dock;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Puts the brushes' panel, editor and pop-up on a desk. */
public final class BrushFeature {
    /** The tools that draw with the brush in hand. */
    private static final Set<String> DRAWING_TOOLS = Set.of("brush", "line", "curve", "rectangle", "ellipse");

    private final Desk desk;
    private final BrushBox box;
    private Optional<BrushEditor> editor = Optional.empty();
    private Optional<BrushPopup> popup = Optional.empty();

    private BrushFeature(Desk desk) {
        this.desk = desk;
        box = new BrushBox(desk.document(), desk.kit(), desk.preferences(), desk.state(), desk.notices());
    }

    /** {@code hand} is the pressure curve that the brush and the eraser use. */
    public static void install(Desk desk, Watched<HandCurve> hand) {
        BrushFeature feature = new BrushFeature(desk);
        Tool pressure =
                new PressureTool(hand, () -> desk.registry().run(desk.registry().action("brush")));
        desk.registry()
                .add(
                        UserAction.of("edit-brush", "Tools", "Edit the brush…", feature::edit)
                                .withKeys("F9")
                                .startingGroup(),
                        UserAction.of("import-brushes", "Tools", "Import brushes…", feature::importBrushes),
                        UserAction.of("export-brush", "Tools", "Export the brush…", feature::exportBrush),
                        UserAction.of(
                                "pen-pressure",
                                "Tools",
                                "Set the pen's pressure",
                                () -> desk.kit().tool().set(Optional.of(pressure))),
                        (Findable) feature::brushes,
                        new Pane("brushes", "Brushes", Dock.LOWER_RIGHT, Set.of(Workspace.DRAW), feature::panel));
        desk.viewer().easel().component().addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                // A second button in the middle of a stroke is a slip of the finger.
                boolean drawing = event.getButton() != MouseEvent.BUTTON1
                        && (event.getModifiersEx() & MouseEvent.BUTTON1_DOWN_MASK) != 0;
                if (event.getButton() == MouseEvent.BUTTON3 && !drawing && feature.holds("eraser"::equals)) {
                    feature.popUp(event);
                }
            }
        });
    }

    private List<UserAction> brushes() {
        return box.all().get().stream()
                .map(brush -> UserAction.of("take-brush", "Brushes", brush.name(), () -> {
                    box.take(brush);
                    takeUpATool();
                }))
                .toList();
    }

    /** Whether the tool in hand draws with the brush, or is one of some others. */
    private boolean holds(Predicate<String> others) {
        return desk.kit()
                .tool()
                .get()
                .map(Tool::id)
                .filter(others.or(DRAWING_TOOLS::contains))
                .isPresent();
    }

    private void takeUpATool() {
        if (!holds(_ -> false)) {
            desk.registry().run(desk.registry().action("brush"));
        }
    }

    private JComponent panel() {
        Watched<Boolean> favouritesOnly = desk.state().setting("favourite.brushes.only", false, Boolean::parseBoolean);
        JPanel buttons = Widgets.panel("insets 2 8 0 8, gap 0, fillx");
        buttons.add(Widgets.iconToggle("star-outline", "Show only the favourites", favouritesOnly), "pushx");
        buttons.add(Widgets.iconButton("tune-variant", "Edit the brush", this::edit));
        buttons.add(Widgets.iconButton(
                "folder-open-outline", "Import brushes: MyPaint's, GIMP's or a picture", this::importBrushes));
        buttons.add(Widgets.iconButton("plus", "Keep as a new brush", this::keepAsNew));
        buttons.add(Widgets.iconButton("restore", "Reset this brush, or remove one of your own", box::discardChanges));
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(buttons, BorderLayout.NORTH);
        panel.add(Widgets.scrolling(
                Widgets.column(new BrushTiles(box, desk.thumbnails(), favouritesOnly, this::takeUpATool))));
        return panel;
    }

    private void popUp(MouseEvent press) {
        popup = popup.or(() -> Optional.of(new BrushPopup(box, desk.kit(), desk.thumbnails(), this::takeUpATool)));
        popup.orElseThrow().showUnder(press);
    }

    private void edit() {
        editor = editor.or(
                () -> Optional.of(new BrushEditor(box, desk.kit().colour(), this::keepAsNew, this::importTip)));
        editor.orElseThrow().showBeside(FormFeature.dialogs(desk).owner());
    }

    private void keepAsNew() {
        FormFeature.dialogs(desk)
                .askName("New brush", box.inHand().get().name() + " 2")
                .ifPresent(name -> desk.notices().attempt(() -> box.keepAs(name)));
    }

    private void importBrushes() {
        read("Import brushes", brushes -> {
            box.add(brushes);
            desk.notices().say(brushes.size() == 1 ? "Added a brush." : "Added " + brushes.size() + " brushes.");
            takeUpATool();
        });
    }

    private void importTip() {
        read(
                "Choose a tip",
                brushes -> brushes.getFirst()
                        .extras()
                        .tip()
                        .ifPresentOrElse(
                                tip -> box.inHand()
                                        .change(brush ->
                                                brush.with(brush.extras().withTip(Optional.of(tip)))),
                                () -> desk.notices().say("That brush has no picture for a tip.")));
    }

    private void read(String title, Consumer<List<Brush>> use) {
        FormFeature.choosers(desk)
                .open(title, BrushFiles.EXTENSIONS.toArray(String[]::new))
                .ifPresent(file -> {
                    var _ = desk.document().start("Reading brushes", (_, _) -> BrushFiles.read(file), use);
                });
    }

    private void exportBrush() {
        Brush brush = box.inHand().get();
        FormFeature.choosers(desk)
                .saveWithExtension("Export the brush", brush.name().replaceAll("[^\\p{L}\\p{N} -]", ""), BrushFiles.OWN)
                .ifPresent(file -> {
                    try {
                        Staging.write(file, fresh -> Files.writeString(fresh, BrushFiles.text(List.of(brush))));
                    } catch (IOException failure) {
                        desk.notices().report(failure);
                    }
                });
    }
}
