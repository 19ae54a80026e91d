package org.pegbar.studio.sheet;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JPopupMenu;

/** What the pointer can do at one place of the sheet. A press ends in a click, or in drags and a drop. */
interface Grip {
    /** A place where nothing can be done. */
    Grip NONE = new Grip() {};

    /** One of {@link Cursor}'s kinds. */
    default int cursor() {
        return Cursor.DEFAULT_CURSOR;
    }

    default String tip() {
        return "";
    }

    default void press() {}

    default void drag(MouseEvent event) {}

    default void drop() {}

    default void click() {}

    default void doubleClick() {}

    default Optional<JPopupMenu> menu() {
        return Optional.empty();
    }

    /** The cursor for an edge that is dragged along time. */
    static int stretching(Grid grid) {
        return grid.vertical() ? Cursor.S_RESIZE_CURSOR : Cursor.E_RESIZE_CURSOR;
    }
}
