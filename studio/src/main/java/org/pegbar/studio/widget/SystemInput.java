package org.pegbar.studio.widget;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** Keys and clicks as this system has them. Pegbar's own words say Ctrl, which on a Mac is Command. */
public final class SystemInput {
    private SystemInput() {}

    /** A key as {@link javax.swing.KeyStroke} reads it, such as "ctrl S". */
    public static String key(String key) {
        return SystemInfo.isMacOS ? key.replace("ctrl", "meta") : key;
    }

    /** A hint that may name keys. */
    public static String worded(String hint) {
        return SystemInfo.isMacOS ? hint.replace("Ctrl", "Cmd").replace("Alt", "Option") : hint;
    }

    /** Whether a press asks for a menu. A Mac marks Ctrl-click as one; Windows marks only the right button's release. */
    public static boolean asksForMenu(MouseEvent press) {
        return press.isPopupTrigger() || SwingUtilities.isRightMouseButton(press);
    }

    /** Whether a key is Delete or Backspace, which is the one that a Mac calls Delete. */
    public static boolean deletes(KeyEvent key) {
        return key.getKeyCode() == KeyEvent.VK_DELETE || key.getKeyCode() == KeyEvent.VK_BACK_SPACE;
    }
}
