package org.pegbar.studio.sheet;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.peg.CopyKeysCommand;
import org.pegbar.commands.peg.EaseKeysCommand;
import org.pegbar.commands.peg.MoveKeysCommand;
import org.pegbar.commands.peg.StretchKeysCommand;
import org.pegbar.commands.peg.UnkeyCommand;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The pointer and the keyboard on the rows of properties: a box round keys, and moving, repeating and stretching what is in it. */
final class KeyGrips {
    private static final int EDGE_PX = 5;

    private final Document document;
    private final Focus focus;
    private final PegTool pegTool;
    private final SheetState sheet;
    private final SheetView view;
    private final PendingEdit pending;

    KeyGrips(Document document, Focus focus, PegTool pegTool, SheetState sheet, SheetView view) {
        this.document = document;
        this.focus = focus;
        this.pegTool = pegTool;
        this.sheet = sheet;
        this.view = view;
        pending = new PendingEdit(document);
    }

    Grip at(MouseEvent event, SheetRow.OfKeys row) {
        Grid grid = view.grid();
        int frame = frameAt(event);
        Optional<KeyBox> box = sheet.selected().get().filter(selected -> selected.covers(row));
        if (box.isPresent() && box.get().frames().count() > 1) {
            Frames frames = box.get().frames();
            if (Math.abs(grid.along(event) - grid.start(frames.last() + 1)) <= EDGE_PX) {
                return new Stretching(box.get(), frames.first(), 1);
            }
            if (Math.abs(grid.along(event) - grid.start(frames.first())) <= EDGE_PX) {
                return new Stretching(box.get(), frames.last(), -1);
            }
        }
        return box.filter(selected -> selected.frames().contains(frame))
                .or(() -> KeyBox.around(List.of(row), Frames.of(frame)))
                .<Grip>map(keys -> new Moving(keys, frame))
                .orElseGet(() -> new Boxing(row, frame));
    }

    void delete(KeyBox keys) {
        sheet.selected().set(Optional.empty());
        document.perform(keys.each("Delete keys", UnkeyCommand::new));
    }

    /** From the current frame on. The keys of one owner go to the layer or peg in hand. */
    void paste(KeyBox keys) {
        int by = focus.frame().get() - keys.frames().first();
        Optional<String> into =
                Optional.of(pegTool.target()).filter(_ -> keys.properties().size() == 1);
        document.perform(keys.each("Paste keys", chosen -> new CopyKeysCommand(chosen, by, into)));
    }

    private int frameAt(MouseEvent event) {
        return view.grid().frameAt(view.grid().along(event));
    }

    private void select(Optional<KeyBox> keys) {
        focus.range().set(Optional.empty());
        sheet.selected().set(keys);
    }

    private void take(String owner) {
        boolean layer = document.scene().layerOfPeg(owner).isPresent();
        focus.subject().set(layer ? Inspectable.LAYER : new Inspectable.OfPeg(owner));
        focus.layerName().change(current -> layer ? owner : current);
    }

    private JPopupMenu menu(Optional<KeyBox> keys) {
        JPopupMenu menu = new JPopupMenu();
        keys.ifPresent(box -> {
            menu.add("Copy keys").addActionListener(_ -> sheet.copy());
            menu.add("Delete keys").addActionListener(_ -> delete(box));
        });
        JMenuItem paste = menu.add("Paste keys");
        paste.setEnabled(sheet.copied().isPresent());
        paste.addActionListener(_ -> sheet.copied().ifPresent(this::paste));
        keys.ifPresent(box -> {
            menu.addSeparator();
            Widgets.addEases(
                    menu, ease -> document.perform(box.each("Ease keys", chosen -> new EaseKeysCommand(chosen, ease))));
        });
        return menu;
    }

    private final class Boxing implements Grip {
        private final SheetRow.OfKeys row;
        private final int anchor;
        private List<SheetRow.OfKeys> rows;
        private Frames frames;

        Boxing(SheetRow.OfKeys row, int anchor) {
            this.row = row;
            this.anchor = anchor;
            rows = List.of(row);
            frames = Frames.of(anchor);
        }

        @Override
        public String tip() {
            return "Drag a box round keys to select them";
        }

        @Override
        public void press() {
            take(row.owner());
            select(Optional.empty());
            focus.frame().set(anchor);
        }

        @Override
        public void drag(MouseEvent event) {
            Grid grid = view.grid();
            int start = grid.lanes().stream()
                    .filter(lane -> lane.track().equals(row))
                    .mapToInt(Grid.Lane::middle)
                    .findFirst()
                    .orElse(0);
            int across = grid.across(event);
            rows = grid.lanes().stream()
                    .filter(lane -> lane.to() > Math.min(start, across) && lane.from() <= Math.max(start, across))
                    .flatMap(lane -> lane.track() instanceof SheetRow.OfKeys keys ? Stream.of(keys) : Stream.empty())
                    .toList();
            frames = CellGrips.between(anchor, frameAt(event));
            select(Optional.of(KeyBox.of(rows, frames)));
        }

        @Override
        public void drop() {
            select(KeyBox.around(rows, frames));
        }

        @Override
        public Optional<JPopupMenu> menu() {
            press();
            return Optional.of(KeyGrips.this.menu(Optional.empty()));
        }
    }

    private final class Moving implements Grip {
        private final KeyBox keys;
        private final int frame;

        Moving(KeyBox keys, int frame) {
            this.keys = keys;
            this.frame = frame;
        }

        @Override
        public int cursor() {
            return Cursor.HAND_CURSOR;
        }

        @Override
        public String tip() {
            return SystemInput.worded("Drag to move. With Ctrl the keys are repeated.");
        }

        @Override
        public void press() {
            if (keys.properties().size() == 1) {
                keys.properties().keySet().forEach(KeyGrips.this::take);
            }
            select(Optional.of(keys));
        }

        @Override
        public void click() {
            focus.frame().set(frame);
        }

        @Override
        public void drag(MouseEvent event) {
            int by = Math.clamp(
                    (long) frameAt(event) - frame,
                    1 - keys.frames().first(),
                    Frames.LIMIT - keys.frames().last());
            pending.show(
                    event.isControlDown() || event.isMetaDown()
                            ? keys.each("Repeat keys", chosen -> new CopyKeysCommand(chosen, by))
                            : keys.each("Move keys", chosen -> new MoveKeysCommand(chosen, by)),
                    by != 0);
            select(Optional.of(keys.shifted(by)));
        }

        @Override
        public void drop() {
            pending.perform();
        }

        @Override
        public Optional<JPopupMenu> menu() {
            press();
            return Optional.of(KeyGrips.this.menu(Optional.of(keys)));
        }
    }

    private final class Stretching implements Grip {
        private final KeyBox keys;
        private final int fixedEnd;
        private final int way;

        Stretching(KeyBox keys, int fixedEnd, int way) {
            this.keys = keys;
            this.fixedEnd = fixedEnd;
            this.way = way;
        }

        @Override
        public int cursor() {
            return Grip.stretching(view.grid());
        }

        @Override
        public String tip() {
            return "Drag to spread the keys over more frames, or fewer";
        }

        /** The box stops where keys would run together. */
        @Override
        public void drag(MouseEvent event) {
            Grid grid = view.grid();
            int end = grid.frameAt(grid.along(event) - way * grid.cell() / 2);
            Frames to = CellGrips.between(fixedEnd, (end - fixedEnd) * way > 0 ? end : fixedEnd);
            Edit stretch = keys.each("Stretch keys", chosen -> new StretchKeysCommand(chosen, to));
            if (to.count() > 1 && fits(stretch)) {
                pending.show(stretch, !to.equals(keys.frames()));
                select(Optional.of(keys.on(to)));
            }
        }

        private boolean fits(Edit stretch) {
            try {
                var _ = stretch.apply(document.project());
                return true;
            } catch (Refusal _) {
                return false;
            }
        }

        @Override
        public void drop() {
            pending.perform();
        }
    }
}
