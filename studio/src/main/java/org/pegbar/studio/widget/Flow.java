package org.pegbar.studio.widget;

import java.awt.Dimension;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Cells of one size, in rows as long as the width allows. */
public final class Flow extends JPanel {
    private final int cellWidth;
    private final int cellHeight;
    private final int gap;

    public Flow(int cellWidth, int cellHeight, int gap) {
        super(null);
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.gap = gap;
        setOpaque(false);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                cellWidth, Math.max(0, Math.ceilDiv(getComponentCount(), columns()) * (cellHeight + gap) - gap));
    }

    @Override
    public void doLayout() {
        for (int i = 0; i < getComponentCount(); i++) {
            getComponent(i)
                    .setBounds(
                            i % columns() * (cellWidth + gap),
                            i / columns() * (cellHeight + gap),
                            cellWidth,
                            cellHeight);
        }
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        int before = columns();
        super.setBounds(x, y, width, height);
        if (columns() != before) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    private int columns() {
        return Math.max(1, (getWidth() + gap) / (cellWidth + gap));
    }
}
