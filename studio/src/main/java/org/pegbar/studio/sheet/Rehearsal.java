package org.pegbar.studio.sheet;

import java.util.Optional;
import org.pegbar.commands.declare.Edit;
import org.pegbar.studio.desk.Desk;

/** The edit that a drag would make, shown in every view until it is dropped. */
final class Rehearsal {
    private final Desk desk;
    private Optional<Edit> pending = Optional.empty();

    Rehearsal(Desk desk) {
        this.desk = desk;
    }

    /** Shows an edit, or none if the drag is back where it began. */
    void show(Edit edit, boolean changes) {
        Optional<Edit> wanted = Optional.of(edit).filter(_ -> changes);
        if (!wanted.equals(pending)) {
            pending = wanted;
            wanted.ifPresentOrElse(desk.preview()::show, desk.preview()::end);
        }
    }

    void perform() {
        pending.ifPresent(desk::perform);
        desk.preview().end();
    }
}
