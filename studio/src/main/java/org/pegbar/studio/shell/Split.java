package org.pegbar.studio.shell;

import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.plaf.basic.BasicSplitPaneUI;
import org.pegbar.studio.desk.Preferences;

/** Two parts with a divider, which remembers the size of the second part. A part may be missing. */
final class Split extends JSplitPane {
    private static final int SMALLEST = 60;

    private final Preferences preferences;
    private final String key;
    private final IntUnaryOperator usualSize;
    private int laidOutFor = -1;

    /** {@code usualSize} gives the second part's size from the room there is, until the user chooses one. */
    private Split(
            int orientation,
            JComponent first,
            JComponent second,
            Preferences preferences,
            String key,
            IntUnaryOperator usualSize) {
        super(orientation, true, first, second);
        this.preferences = preferences;
        this.key = key;
        this.usualSize = usualSize;
        setBorder(BorderFactory.createEmptyBorder());
        second.setMinimumSize(new Dimension(SMALLEST, SMALLEST));
        addMouseReleaseToDivider();
    }

    static Optional<JComponent> of(
            int orientation,
            Optional<JComponent> first,
            Optional<JComponent> second,
            Preferences preferences,
            String key,
            IntUnaryOperator usualSize) {
        return first.isPresent() && second.isPresent()
                ? Optional.of(new Split(orientation, first.get(), second.get(), preferences, key, usualSize))
                : first.or(() -> second);
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (getLeftComponent() != null && isDisplayable()) {
            addMouseReleaseToDivider();
        }
    }

    @Override
    public void doLayout() {
        if (room() != laidOutFor && room() > 2 * SMALLEST) {
            laidOutFor = room();
            super.doLayout();
            int size = preferences.get(key, Integer::parseInt).orElse(usualSize.applyAsInt(room()));
            setDividerLocation(room() - Math.clamp(size, SMALLEST, room() - SMALLEST));
        }
        super.doLayout();
    }

    private void addMouseReleaseToDivider() {
        ((BasicSplitPaneUI) getUI()).getDivider().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                preferences.put(key, room() - getDividerLocation());
            }
        });
    }

    private int room() {
        return getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight();
    }
}
