package org.pegbar.studio.shell;

import java.awt.Dimension;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** The tools' buttons, in as many columns as the height calls for. */
final class Toolbox extends JPanel {
    private static final int CELL = 32;
    private static final int MARGIN = 4;

    Toolbox(Desk desk) {
        super(null);
        setBorder(Widgets.rule(0, 0, 0, 1));
        for (Tool tool : desk.all(Tool.class)) {
            AbstractButton button = ActionButtons.button(desk, tool.name());
            button.setIcon(Icons.of(tool.icon(), 20));
            add(button);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(columns() * CELL + 2 * MARGIN + 1, CELL);
    }

    @Override
    public void doLayout() {
        int columns = columns();
        for (int i = 0; i < getComponentCount(); i++) {
            getComponent(i).setBounds(MARGIN + i % columns * CELL, MARGIN + i / columns * CELL, CELL - 1, CELL - 1);
        }
        if (getPreferredSize().width != getWidth()) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    private int columns() {
        int rows = (getHeight() - 2 * MARGIN) / CELL;
        return rows < 1 ? 1 : Math.max(1, Math.ceilDiv(getComponentCount(), rows));
    }
}
