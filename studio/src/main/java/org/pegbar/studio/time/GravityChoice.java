package org.pegbar.studio.time;

import javax.swing.JComponent;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.units.Gravity;

/** A drop-down list of worlds. */
final class GravityChoice {
    private GravityChoice() {}

    static JComponent of(Watched<Gravity> gravity) {
        JComponent choice = Widgets.choice(Gravity.worlds(), world -> Widgets.sentence(world.toString()), gravity);
        choice.setToolTipText("Whose gravity");
        return choice;
    }
}
