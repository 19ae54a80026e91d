package org.pegbar.studio.desk;

import java.awt.event.MouseEvent;
import javax.swing.AbstractButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** Buttons and menu items that run actions, show their keys, and follow whether they are enabled and ticked. */
public final class ActionButtons {
    private ActionButtons() {}

    /** A flat button with the icon of the action of this name. */
    public static AbstractButton button(Desk desk, String name) {
        UserAction action = desk.action(name);
        JToggleButton button = new JToggleButton(Icons.of(action.icon())) {
            @Override
            public String getToolTipText(MouseEvent event) {
                String keys = desk.keymap().describe(action);
                return action.name() + (keys.isEmpty() ? "" : "   " + keys);
            }
        };
        Runnable refresh = () -> {
            button.setEnabled(action.enabled().getAsBoolean());
            button.setSelected(action.isTicked());
        };
        button.addActionListener(_ -> {
            desk.run(action);
            action.release().ifPresent(desk::attempt);
            refresh.run();
        });
        desk.watch(refresh);
        refresh.run();
        return Widgets.flat(button, action.name());
    }

    /** An item for a menu that is about to open. */
    public static JMenuItem item(Desk desk, UserAction action) {
        JMenuItem item = action.ticked().isPresent() ? new JCheckBoxMenuItem("", action.isTicked()) : new JMenuItem();
        Widgets.literal(item).setText(action.name());
        if (!action.icon().isEmpty()) {
            item.setIcon(Icons.of(action.icon(), 16));
        }
        item.setEnabled(action.enabled().getAsBoolean());
        desk.keymap().keys(action).stream().findFirst().ifPresent(item::setAccelerator);
        item.addActionListener(_ -> {
            desk.run(action);
            action.release().ifPresent(desk::attempt);
        });
        return item;
    }

    /** A context menu of the actions with these names; an empty name is a line. */
    public static JPopupMenu popup(Desk desk, String... names) {
        JPopupMenu menu = new JPopupMenu();
        for (String name : names) {
            menu.add(name.isEmpty() ? new JPopupMenu.Separator() : item(desk, desk.action(name)));
        }
        return menu;
    }
}
