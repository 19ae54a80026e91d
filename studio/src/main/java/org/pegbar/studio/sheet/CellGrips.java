package org.pegbar.studio.sheet;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.peg.ChosenKeys;
import org.pegbar.commands.peg.CopyKeysCommand;
import org.pegbar.commands.peg.MoveKeysCommand;
import org.pegbar.commands.sheet.Cells;
import org.pegbar.commands.sheet.CopyFramesCommand;
import org.pegbar.commands.sheet.HoldCommand;
import org.pegbar.commands.sheet.MoveFramesCommand;
import org.pegbar.commands.sheet.NoteCommand;
import org.pegbar.commands.sheet.RemoveFramesCommand;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.peg.PegFeature;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.timing.Frames;

/** The pointer on the cells: selecting them, moving drawings and keys, and stretching holds. */
final class CellGrips {
    private static final int KEY_REACH = 6;

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final SheetView view;
    private final ChosenLayers chosenLayers;
    private final PendingEdit pending;

    CellGrips(Document document, Focus focus, Registry registry, ChosenLayers chosenLayers, SheetView view) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.view = view;
        this.chosenLayers = chosenLayers;
        pending = new PendingEdit(document);
    }

    static Frames between(int one, int other) {
        return new Frames(Math.min(one, other), Math.max(one, other));
    }

    Grip at(MouseEvent event, Grid.Lane lane) {
        int frame = frameAt(event);
        SheetRow track = lane.track();
        if (track instanceof SheetRow.OfSounds sounds) {
            SoundClip heard = sounds.nearest(view.grid(), view.grid().along(event));
            return LoudnessGrip.at(document, focus, view, heard, lane, event)
                    .orElseGet(
                            () -> SoundGrip.onCells(document, focus, registry, view, heard, sounds.isShared(), event));
        }
        if (track instanceof SheetRow.OfNotes) {
            return new Noting(lane, frame);
        }
        if (event.isShiftDown()) {
            return new Selecting(track, frame, true);
        }
        boolean nearKey = view.grid().key(frame, lane).distanceTo(new Point(event.getX(), event.getY())) <= KEY_REACH
                || track.column().isEmpty();
        if (nearKey
                && track.moves()
                        .filter(moves -> moves.peg().tracks().isKeyedOn(frame))
                        .isPresent()) {
            return new MovingKeys(track, frame);
        }
        return track.column()
                .flatMap(column -> onColumn(event, track, column))
                .orElseGet(() -> new Selecting(track, frame, false));
    }

    private Optional<Grip> onColumn(MouseEvent event, SheetRow track, Column column) {
        Grid grid = view.grid();
        int frame = frameAt(event);
        int edge = Math.min(4, grid.cell() / 4);
        Optional<Frames> ending = written(column, grid.frameAt(grid.along(event) - edge))
                .filter(run -> Math.abs(grid.start(run.last() + 1) - grid.along(event)) <= edge);
        if (ending.isPresent()) {
            return Optional.of(new Stretching(track, ending.get()));
        }
        return focus.range()
                .get()
                .filter(range -> range.contains(frame) && chosenLayers.includes(track.title()))
                .map(_ -> chosenLayers.cells())
                .or(() -> written(column, frame)
                        .filter(run -> grid.along(event)
                                < grid.start(run.first()) + Math.max(grid.cell(), grid.vertical() ? 0 : 36))
                        .map(run -> Cells.of(track.title(), run)))
                .map(cells -> new Moving(track, frame, cells));
    }

    /** The frames of the drawing on a frame, if that lies within the column's length. */
    private static Optional<Frames> written(Column column, int frame) {
        return frame > column.length() || column.drawingOn(frame) == Column.BLANK
                ? Optional.empty()
                : Optional.of(column.span(column.indexOn(frame)));
    }

    private int frameAt(MouseEvent event) {
        return view.grid().frameAt(view.grid().along(event));
    }

    /** Any grip on a cell. A click goes to the cell, and the menu is that of the selection. */
    private class OnCell implements Grip {
        final SheetRow track;
        final int frame;

        OnCell(SheetRow track, int frame) {
            this.track = track;
            this.frame = frame;
        }

        @Override
        public void click() {
            goThere();
        }

        final void goThere() {
            view.sheet().selected().set(Optional.empty());
            if (track instanceof SheetRow.OfLayer) {
                chosenLayers.choose(track.title());
            }
            focus.subject()
                    .set(track instanceof SheetRow.OfPeg peg ? new Inspectable.OfPeg(peg.name()) : Inspectable.LAYER);
            focus.range().set(Optional.empty());
            focus.frame().set(frame);
        }

        @Override
        public void doubleClick() {
            track.column()
                    .ifPresent(column -> written(column, frame)
                            .filter(run -> run.first() == frame)
                            .ifPresentOrElse(
                                    run -> focus.range().set(Optional.of(run)),
                                    () -> registry.run(registry.action("new-drawing"))));
        }

        @Override
        public Optional<JPopupMenu> menu() {
            if (!chosenLayers.includes(track.title())
                    || focus.range()
                            .get()
                            .filter(range -> range.contains(frame))
                            .isEmpty()) {
                goThere();
            }
            return Optional.of(
                    track instanceof SheetRow.OfLayer && !(this instanceof MovingKeys)
                            ? CellActions.menu(registry)
                            : PegFeature.menu(registry));
        }
    }

    private final class Selecting extends OnCell {
        private final boolean extending;
        private final int anchor;

        Selecting(SheetRow track, int frame, boolean extending) {
            super(track, frame);
            this.extending = extending;
            anchor = extending ? focus.frame().get() : frame;
        }

        @Override
        public void press() {
            if (extending) {
                reach(frame, track);
            } else {
                goThere();
            }
        }

        @Override
        public void click() {
            // The press has done it all.
        }

        @Override
        public void drag(MouseEvent event) {
            reach(
                    frameAt(event),
                    view.grid()
                            .laneAt(view.grid().across(event))
                            .map(Grid.Lane::track)
                            .orElse(track));
        }

        private void reach(int far, SheetRow farTrack) {
            focus.range().set(Optional.of(between(anchor, far)));
            List<String> layers = view.grid().lanes().stream()
                    .map(Grid.Lane::track)
                    .filter(SheetRow.OfLayer.class::isInstance)
                    .map(SheetRow::title)
                    .toList();
            int from = layers.indexOf(focus.layerName().get());
            if (farTrack instanceof SheetRow.OfLayer && from >= 0) {
                int to = layers.indexOf(farTrack.title());
                chosenLayers.extend(layers.subList(Math.min(from, to), Math.max(from, to) + 1));
            }
        }
    }

    private final class Moving extends OnCell {
        private final Cells cells;
        private Optional<String> into = Optional.empty();
        private int to;

        Moving(SheetRow track, int frame, Cells cells) {
            super(track, frame);
            this.cells = cells;
            to = cells.frames().first();
        }

        @Override
        public int cursor() {
            return Cursor.HAND_CURSOR;
        }

        @Override
        public String tip() {
            return SystemInput.worded("Drag to move. With Ctrl it is reused; with Shift the others make room.");
        }

        @Override
        public void drag(MouseEvent event) {
            Grid grid = view.grid();
            to = Math.clamp(
                    (long) cells.frames().first() + frameAt(event) - frame,
                    1,
                    Frames.LIMIT - cells.frames().count() + 1);
            into = grid.laneAt(grid.across(event))
                    .map(Grid.Lane::track)
                    .filter(other -> cells.layers().size() == 1
                            && other.column().isPresent()
                            && !other.title().equals(track.title()))
                    .map(SheetRow::title);
            boolean reusing = event.isControlDown() || event.isMetaDown();
            pending.show(
                    reusing
                            ? new CopyFramesCommand(cells, to, into, event.isShiftDown(), false)
                            : new MoveFramesCommand(cells, to, into, event.isShiftDown()),
                    to != cells.frames().first() || into.isPresent());
            if (cells.layers().size() == 1) {
                chosenLayers.choose(into.orElse(track.title()));
            }
            focus.range()
                    .change(range -> range.filter(_ -> cells.frames().count()
                                    == range.orElseThrow().count())
                            .map(_ -> new Frames(to, to + cells.frames().count() - 1)));
            focus.frame().set(to);
        }

        @Override
        public void drop() {
            pending.perform();
        }
    }

    private final class Stretching extends OnCell {
        private final Frames run;

        Stretching(SheetRow track, Frames run) {
            super(track, run.last());
            this.run = run;
        }

        @Override
        public int cursor() {
            return Grip.stretching(view.grid());
        }

        @Override
        public String tip() {
            return "Drag to hold the drawing for longer or shorter";
        }

        @Override
        public void drag(MouseEvent event) {
            Grid grid = view.grid();
            int lasting = Math.max(1, grid.frameAt(grid.along(event) + grid.cell() / 2) - run.first());
            pending.show(stretched(lasting), lasting != run.count());
        }

        /** A puppet's block is its whole performance, whose last stance is held or whose end is cut off. */
        private Edit stretched(int lasting) {
            if (!(track instanceof SheetRow.OfLayer row && row.layer().performs())) {
                return new HoldCommand(List.of(track.title()), run.first(), lasting);
            }
            return lasting < run.count()
                    ? new RemoveFramesCommand(Cells.of(track.title(), new Frames(run.first() + lasting, run.last())))
                    : new HoldCommand(List.of(track.title()), run.last(), lasting - run.count() + 1);
        }

        @Override
        public void drop() {
            pending.perform();
        }
    }

    private final class MovingKeys extends OnCell {
        MovingKeys(SheetRow track, int frame) {
            super(track, frame);
        }

        @Override
        public int cursor() {
            return Cursor.HAND_CURSOR;
        }

        @Override
        public String tip() {
            return "Drag to move the keys. With Ctrl they are repeated.";
        }

        @Override
        public void drag(MouseEvent event) {
            int by = frameAt(event) - frame;
            track.moves()
                    .map(moves -> ChosenKeys.of(moves.name(), Frames.of(frame)))
                    .ifPresent(keys -> pending.show(
                            event.isControlDown() || event.isMetaDown()
                                    ? new CopyKeysCommand(keys, by)
                                    : new MoveKeysCommand(keys, by),
                            by != 0));
        }

        @Override
        public void drop() {
            pending.perform();
        }

        @Override
        public void doubleClick() {
            registry.run(registry.action("type-key-values"));
        }
    }

    private final class Noting implements Grip {
        private final Grid.Lane lane;
        private final int frame;

        Noting(Grid.Lane lane, int frame) {
            this.lane = lane;
            this.frame = frame;
        }

        @Override
        public String tip() {
            // The words in front keep a note that looks like HTML from being read as such.
            return note().isEmpty() ? "Double-click to write dialogue or a note" : "Frame " + frame + ": " + note();
        }

        @Override
        public void press() {
            focus.frame().set(frame);
        }

        @Override
        public void doubleClick() {
            view.type(
                    view.grid().area(Frames.of(frame), lane),
                    note(),
                    typed -> document.perform(new NoteCommand(Optional.of(typed), frame)));
        }

        private String note() {
            return document.scene().notes().getOrDefault(frame, "");
        }
    }
}
