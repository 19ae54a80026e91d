package org.pegbar.studio.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.commands.sheet.Cells;
import org.pegbar.commands.sheet.ClearFramesCommand;
import org.pegbar.commands.sheet.CopyFramesCommand;
import org.pegbar.commands.sheet.EndingCommand;
import org.pegbar.commands.sheet.ExposeCommand;
import org.pegbar.commands.sheet.HoldCommand;
import org.pegbar.commands.sheet.InsertFramesCommand;
import org.pegbar.commands.sheet.InsertTimeCommand;
import org.pegbar.commands.sheet.LoopCommand;
import org.pegbar.commands.sheet.MarkCommand;
import org.pegbar.commands.sheet.NewDrawingCommand;
import org.pegbar.commands.sheet.NoteCommand;
import org.pegbar.commands.sheet.RemoveFramesCommand;
import org.pegbar.commands.sheet.RemoveTimeCommand;
import org.pegbar.commands.sheet.RenumberCommand;
import org.pegbar.commands.sheet.RetimeCommand;
import org.pegbar.commands.sheet.ReverseFramesCommand;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.timing.Frames;

/** The menu items and keys that work on the selected cells, or else on the current one. */
final class CellActions {
    private static final String MENU = "Animate";
    private static final String CELLS = "Animate/Cells";
    private static final String TIMING = "Animate/Timing";
    private static final String CYCLE = "Animate/Repeat";
    private static final String MARK = "Animate/Mark";
    private static final List<String> BEATS = List.of("ones", "twos", "threes", "fours");

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Notices notices;
    private final ChosenLayers chosen;
    private final Dialogs dialogs;
    private final CommandDialogs forms;
    private Optional<Cells> copied = Optional.empty();

    CellActions(
            Document document,
            Focus focus,
            Registry registry,
            Notices notices,
            ChosenLayers chosen,
            Dialogs dialogs,
            CommandDialogs forms) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.notices = notices;
        this.chosen = chosen;
        this.dialogs = dialogs;
        this.forms = forms;
    }

    void register() {
        addDrawingActions();
        addLabelActions();
        addTimingActions();
        addCycleActions();
    }

    /** The context menu of cells. */
    static JPopupMenu menu(Registry registry) {
        JPopupMenu menu = ActionButtons.popup(registry, "new-drawing", "duplicate-drawing", "insert-a-drawing", "");
        for (String path : List.of(CELLS, TIMING, CYCLE, MARK)) {
            menu.add(ActionButtons.submenu(registry, path));
        }
        return menu;
    }

    private void addDrawingActions() {
        registry.add(
                onLayers("new-drawing", MENU, "New drawing", () -> startDrawing(false, false))
                        .withIcon("file-plus-outline")
                        .withKeys("N")
                        .startingGroup(),
                onLayers("duplicate-drawing", MENU, "Duplicate drawing", () -> startDrawing(true, false))
                        .withIcon("file-multiple-outline")
                        .withKeys("shift N"),
                onLayers("insert-a-drawing", MENU, "Insert a drawing", () -> startDrawing(false, true))
                        .withKeys("ctrl shift D", "shift INSERT"),
                onLayers("copy-cells", CELLS, "Copy cells", () -> copied = Optional.of(drawings())),
                paste("paste-cells", "Paste cells", false, false),
                paste("paste-as-new-drawings", "Paste as new drawings", false, true),
                paste("paste-making-room", "Paste, making room", true, false),
                onLayers(
                        "reuse-drawings-by-label",
                        CELLS,
                        "Reuse drawings by label…",
                        () -> forms.open(ExposeCommand.class, Map.of())),
                edit("insert-frames", CELLS, "Insert frames", () -> new InsertFramesCommand(chosen.cells(), false))
                        .withKeys("ctrl shift I", "INSERT")
                        .startingGroup(),
                edit(
                        "insert-empty-frames",
                        CELLS,
                        "Insert empty frames",
                        () -> new InsertFramesCommand(chosen.cells(), true)),
                edit("clear-cells", CELLS, "Clear cells", () -> new ClearFramesCommand(drawings(), false))
                        .withIcon("file-remove-outline")
                        .withKeys("shift BACK_SPACE", "shift DELETE"),
                edit(
                        "clear-and-hold-the-one-before",
                        CELLS,
                        "Clear and hold the one before",
                        () -> new ClearFramesCommand(drawings(), true)),
                edit("remove-frames", CELLS, "Remove frames", () -> new RemoveFramesCommand(chosen.cells()))
                        .withKeys("ctrl BACK_SPACE", "ctrl DELETE"));
        for (Drawing.Mark mark : Drawing.Mark.values()) {
            registry.add(edit(
                    "mark-as-" + Values.format(mark),
                    MARK,
                    "Mark as " + Values.format(mark),
                    () -> new MarkCommand(chosen.cells(), Optional.of(mark), Optional.empty())));
        }
        registry.add(
                onLayers(
                        "label-the-drawing",
                        MARK,
                        "Label the drawing…",
                        () -> dialogs.askName("Label the drawing", "")
                                .ifPresent(label -> document.perform(new MarkCommand(
                                        Cells.of(focus.layerName().get(), Frames.of(frame())),
                                        Optional.empty(),
                                        Optional.of(label))))),
                UserAction.of("write-a-note", MARK, "Write a note…", () -> forms.open(NoteCommand.class, Map.of())));
    }

    private void addLabelActions() {
        registry.add(
                edit(
                        "renumber",
                        MARK,
                        "Renumber the drawings",
                        () -> new RenumberCommand(focus.layerName().get(), false)),
                edit(
                        "renumber-by-frame",
                        MARK,
                        "Renumber them by frame",
                        () -> new RenumberCommand(focus.layerName().get(), true)),
                edit(
                                "expose-the-drawing-before",
                                CELLS,
                                "Show the layer's previous drawing here",
                                () -> DrawingsPane.stepping(document, focus, -1))
                        .withKeys("shift COMMA")
                        .startingGroup(),
                edit(
                                "expose-the-drawing-after",
                                CELLS,
                                "Show the layer's next drawing here",
                                () -> DrawingsPane.stepping(document, focus, 1))
                        .withKeys("shift PERIOD"));
    }

    private void addTimingActions() {
        for (int beat = 1; beat <= BEATS.size(); beat++) {
            int on = beat;
            registry.add(onLayers(
                            "on-" + BEATS.get(on - 1),
                            TIMING,
                            "On " + BEATS.get(on - 1),
                            () -> reshape(new RetimeCommand(chosen.cells(), on)))
                    .withIcon("numeric-" + on + "-box-outline")
                    .withKeys(Integer.toString(on), "NUMPAD" + on));
        }
        registry.add(
                onLayers("hold-a-frame-longer", TIMING, "Hold a frame longer", () -> hold(1))
                        .withKeys("EQUALS", "ADD")
                        .startingGroup(),
                onLayers("hold-a-frame-shorter", TIMING, "Hold a frame shorter", () -> hold(-1))
                        .withKeys("MINUS", "SUBTRACT"),
                edit(
                        "reverse-the-frames",
                        TIMING,
                        "Reverse the frames",
                        () -> new ReverseFramesCommand(selectionOrAll())),
                UserAction.of("insert-time", TIMING, "Insert time in the whole scene…", this::insertTime)
                        .startingGroup(),
                UserAction.of("remove-time", TIMING, "Remove time from the whole scene…", this::removeTime),
                UserAction.of(
                                "end-the-scene-here",
                                TIMING,
                                "End the scene here",
                                () -> document.perform("Scene length", SettingsCommand.ofFrames(frame())))
                        .startingGroup(),
                UserAction.of(
                                "end-with-the-last-drawing",
                                TIMING,
                                "End with the last drawing",
                                () -> document.perform(
                                        "Scene length", SettingsCommand.ofFrames(Scene.AS_LONG_AS_NEEDED)))
                        .tickedWhen(() -> document.scene().frames() == Scene.AS_LONG_AS_NEEDED));
    }

    private void insertTime() {
        askFrames("Insert time before frame " + focus.frames().first(), "Insert", InsertTimeCommand::new);
    }

    private void removeTime() {
        askFrames("Remove time from frame " + focus.frames().first(), "Remove", RemoveTimeCommand::new);
    }

    private void askFrames(String title, String verb, Function<Frames, Edit> edit) {
        TimeDialog.show(dialogs, document, notices, title, verb, focus.frames(), edit);
    }

    private void addCycleActions() {
        registry.add(
                onLayers("loop", CYCLE, "Loop", () -> repeat(false)).withIcon("sync"),
                onLayers("ping-pong", CYCLE, "Ping-pong", () -> repeat(true)).withIcon("swap-horizontal"),
                onLayers(
                        "loop-several-times",
                        CYCLE,
                        "Loop several times…",
                        () -> forms.open(
                                LoopCommand.class,
                                Map.of("frames", selectionOrAll().frames().toString(), "times", "2"))),
                ending("then-hold-the-last-drawing", "Then hold the last drawing", Column.After.HOLD)
                        .startingGroup(),
                ending("then-start-again", "Then start again", Column.After.LOOP),
                ending("then-show-nothing", "Then show nothing", Column.After.BLANK));
    }

    private UserAction onLayers(String id, String menu, String name, Runnable action) {
        return UserAction.of(id, menu, name, action)
                .enabledWhen(() -> !document.scene().layers().isEmpty());
    }

    private UserAction edit(String id, String menu, String name, Supplier<Edit> edit) {
        return onLayers(id, menu, name, () -> document.perform(edit.get()));
    }

    private UserAction ending(String id, String name, Column.After after) {
        return edit(id, CYCLE, name, () -> new EndingCommand(focus.layerName().get(), after))
                .tickedWhen(() -> column().after() == after);
    }

    private UserAction paste(String id, String name, boolean insert, boolean duplicate) {
        return edit(id, CELLS, name, () -> {
                    Cells cells = copied.orElseThrow();
                    Optional<String> into = Optional.of(focus.layerName().get())
                            .filter(_ -> cells.layers().size() == 1);
                    return new CopyFramesCommand(cells, chosen.cells().frames().first(), into, insert, duplicate);
                })
                .enabledWhen(() -> copied.filter(cells -> cells.layers().stream()
                                .allMatch(layer ->
                                        document.scene().findLayer(layer).isPresent()))
                        .isPresent());
    }

    /** On a drawing's first frame the new one goes after it, on the same beat, so that one key steps on through an action. */
    private void startDrawing(boolean duplicate, boolean insert) {
        Column column = column();
        Optional<Frames> own =
                written().filter(run -> run.first() == frame() && column.drawingOn(frame()) != Column.BLANK);
        int at = own.map(run -> run.last() + 1).orElse(frame());
        boolean taken = at <= column.length()
                && column.drawingOn(at) != Column.BLANK
                && column.runOn(at).first() == at;
        Optional<Integer> on = own.map(run -> run.count() <= BEATS.size() ? run.count() : 1);
        String layer = focus.layerName().get();
        if (document.perform(
                duplicate && own.isPresent()
                        ? new CopyFramesCommand(
                                Cells.of(layer, new Frames(frame(), frame() + on.orElseThrow() - 1)),
                                at,
                                Optional.empty(),
                                taken,
                                true)
                        : new NewDrawingCommand(layer, at, on, duplicate, insert || taken, Optional.empty()))) {
            focus.range().set(Optional.empty());
            focus.frame().set(at);
        }
    }

    private void hold(int more) {
        Column column = column();
        if (column.indexOn(frame()) >= 0) {
            reshape(new HoldCommand(
                    List.of(focus.layerName().get()),
                    frame(),
                    Math.max(1, column.span(column.indexOn(frame())).count() + more)));
        }
    }

    /** A selection plays once more; with none, the whole layer goes round for ever. */
    private void repeat(boolean pingPong) {
        reshape(new LoopCommand(selectionOrAll(), focus.range().get().map(_ -> pingPong ? 1 : 2), pingPong));
    }

    /** Makes an edit that stretches or shrinks the column, and keeps the same drawings selected and in hand. */
    private void reshape(Edit edit) {
        Column before = column();
        int index = frame() <= before.length() ? before.indexOn(frame()) : -1;
        if (document.perform(edit)) {
            Column after = column();
            int grown = after.length() - before.length();
            focus.range()
                    .change(range -> range.filter(old -> old.last() <= before.length())
                            .map(old -> new Frames(
                                    old.first(), Math.clamp((long) old.last() + grown, old.first(), Frames.LIMIT))));
            if (index >= 0 && index < after.exposures().size() && after.indexOn(frame()) != index) {
                focus.frame().set(after.span(index).first());
            }
        }
    }

    private Cells selectionOrAll() {
        return new Cells(chosen.names(), focus.range().get().orElse(Frames.ALL));
    }

    /** The selected cells, or else all those of the drawing in hand. */
    private Cells drawings() {
        return new Cells(
                chosen.names(),
                focus.range()
                        .get()
                        .or(() -> written().filter(run -> run.first() == frame()))
                        .orElseGet(() -> Frames.of(frame())));
    }

    private Optional<Frames> written() {
        int index = column().indexOn(frame());
        return index < 0 || frame() > column().length() ? Optional.empty() : Optional.of(column().span(index));
    }

    /** The current layer's column; a group has none of its own. */
    private Column column() {
        return focus.column().orElse(Column.EMPTY);
    }

    private int frame() {
        return focus.frame().get();
    }
}
