package org.pegbar.studio.time;

import java.awt.Graphics2D;
import java.util.Optional;
import javax.swing.JComponent;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Widgets;

/** Points at the thing to check, where several move. */
final class SubjectTool extends Tool {
    private final Desk desk;
    private final LiveCheck check;

    SubjectTool(Desk desk, LiveCheck check) {
        super("Point at the subject", "target", "", "Click on the thing whose timing is to be checked.");
        this.desk = desk;
        this.check = check;
    }

    @Override
    public Family family() {
        return Family.TIME;
    }

    @Override
    public JComponent options() {
        return Widgets.row(Widgets.button("Let Pegbar choose", () -> check.at.set(Optional.empty())));
    }

    @Override
    public void press(Pointer pointer) {
        check.at.set(Optional.of(pointer.onField()));
    }

    @Override
    public void paint(Graphics2D graphics) {
        check.at
                .get()
                .ifPresent(at -> Painting.handle(graphics, desk.fieldToCanvas().apply(at), true));
    }
}
