package org.pegbar.studio.files;

import javax.swing.JComponent;
import javax.swing.JFrame;
import org.pegbar.commands.edit.Editor;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Preferences;

/** The window that projects are opened in. */
public interface Host {
    JFrame window();

    Preferences preferences();

    /** Puts a project on a new desk, in place of whatever was on show. */
    Notices show(Editor editor);

    /** Shows something other than a project. */
    void show(JComponent screen);

    /** Puts the work that the tool in hand is holding into the project on show. */
    void keepWorkInHand();

    void showManual();

    void tell(String message, boolean failure);

    /** Closes the window for good. */
    void dispose();
}
