package org.pegbar.studio.storyboard;

import java.awt.Dimension;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.SwingConstants;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** Names the scene that is being worked on, and drops down the film's others to turn to. */
public final class SceneButton extends JButton {
    private static final int WIDEST = 220;
    private static final int LISTED = 20;

    private final Desk desk;

    public SceneButton(Desk desk) {
        super(Icons.of("menu-down"));
        this.desk = desk;
        Widgets.flat(this, "Choose the scene");
        setHorizontalTextPosition(SwingConstants.LEADING);
        addActionListener(_ -> scenes().show(this, 0, getHeight()));
        desk.editor().watch(this::follow);
        follow();
    }

    @Override
    public Dimension getPreferredSize() {
        Dimension whole = super.getPreferredSize();
        return new Dimension(Math.min(whole.width, WIDEST), whole.height);
    }

    private void follow() {
        setText(title(desk.project().current()));
    }

    private String title(int index) {
        return (index + 1) + " · " + desk.project().scenes().get(index).name();
    }

    /** A long film's list would not fit on the screen, so it shows the scenes around this one. */
    private JPopupMenu scenes() {
        JPopupMenu menu =
                ActionButtons.popup(desk, "", StoryboardFeature.NEW_SCENE, StoryboardFeature.RENAME, "Scene settings…");
        int current = desk.project().current();
        int count = desk.project().scenes().size();
        int first = Math.clamp(current - LISTED / 2, 0, Math.max(0, count - LISTED));
        for (int index : IntStream.range(first, Math.min(count, first + LISTED)).toArray()) {
            JMenuItem item = new JRadioButtonMenuItem(title(index), index == current);
            item.addActionListener(_ -> StoryboardFeature.turnTo(desk, index));
            menu.add(item, index - first);
        }
        return menu;
    }
}
