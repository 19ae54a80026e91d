package org.pegbar.studio.desk;

import java.awt.event.MouseEvent;
import javax.swing.AbstractButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** Buttons and menu items that run actions, show their keys, and follow whether they are enabled and ticked. */
public final class ActionButtons {
    private ActionButtons() {}

    /** A flat button with the icon of the action of this id. */
    public static AbstractButton button(Registry registry, String id) {
        UserAction action = registry.action(id);
        JToggleButton button = new JToggleButton(Icons.of(action.icon())) {
            @Override
            public String getToolTipText(MouseEvent event) {
                String keys = registry.keymap().describe(action);
                return action.name() + (keys.isEmpty() ? "" : "   " + keys);
            }
        };
        Runnable refresh = () -> {
            button.setEnabled(action.enabled().getAsBoolean());
            button.setSelected(action.isTicked());
        };
        button.addActionListener(_ -> {
            registry.runBriefly(action);
            refresh.run();
        });
        registry.watch(refresh);
        refresh.run();
        return Widgets.flat(button, action.name());
    }

    /** An item for a menu that is about to open. */
    public static JMenuItem item(Registry registry, UserAction action) {
        JMenuItem item = action.ticked().isPresent() ? new JCheckBoxMenuItem("", action.isTicked()) : new JMenuItem();
        Widgets.literal(item).setText(action.name());
        if (!action.icon().isEmpty()) {
            item.setIcon(Icons.of(action.icon(), 16));
        }
        item.setEnabled(action.enabled().getAsBoolean());
        registry.keymap().keys(action).stream().findFirst().map(Keymap::forMenu).ifPresent(item::setAccelerator);
        item.addActionListener(_ -> {
            registry.runBriefly(action);
        });
        return item;
    }

    /** A context menu of the actions with these ids; an empty one is a line. */
    public static JPopupMenu popup(Registry registry, String... ids) {
        JPopupMenu menu = new JPopupMenu();
        for (String id : ids) {
            menu.add(id.isEmpty() ? new JPopupMenu.Separator() : item(registry, registry.action(id)));
        }
        return menu;
    }

    /** The actions of one submenu of the menu bar, such as {@code Animate/Cells}, for a context menu. */
    public static JMenu submenu(Registry registry, String path) {
        JMenu submenu = new JMenu(path.substring(path.lastIndexOf('/') + 1));
        registry.all(UserAction.class).stream()
                .filter(action -> action.menu().equals(path))
                .forEach(action -> submenu.add(item(registry, action)));
        return submenu;
    }
}
