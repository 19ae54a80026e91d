package org.pegbar.studio.draw;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import org.pegbar.cel.Colour;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.paint.Paint;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.ColourCode;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Whether closed shapes are filled with the colour in hand, and whether their line then has a colour of its own. */
final class Filling {
    private final DrawingKit kit;
    private final Watched<Boolean> filled;
    private final Watched<Boolean> outlined;
    private final Watched<Colour> outline;

    Filling(DrawingKit kit, WindowState state) {
        this.kit = kit;
        filled = state.value(false);
        outlined = state.value(false);
        outline = state.value(Colour.BLACK);
    }

    /** The pen for a closed shape, from the one for an open line. */
    Pen close(Pen line) {
        return filled.get()
                ? line.painting(outlined.get() ? Optional.of(Paint.of(outline.get())) : line.color(), line.color())
                : line;
    }

    JPanel controls() {
        JCheckBox outlines = Widgets.checkBox("Outline", outlined);
        outlines.setToolTipText("Give a filled shape a line of another colour");
        JButton chip = ColourCode.chip(outline::get, "Make the colour in hand the outline's");
        chip.addActionListener(_ -> {
            outline.set(kit.colour().get());
            outlined.set(true);
        });
        outline.watch(chip::repaint);
        filled.follow(on -> {
            outlines.setVisible(on);
            chip.setVisible(on);
        });
        JPanel row = Widgets.panel("insets 0, gap 4, hidemode 3");
        row.add(Widgets.checkBox("Filled", filled));
        row.add(outlines);
        row.add(chip, "width 22!, height 18!");
        return row;
    }
}
