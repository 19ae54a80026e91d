package org.pegbar.studio.form;

import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Widgets;

/** The frame that every dialog of the studio shares. */
public final class Dialogs {
    private final Supplier<JFrame> owner;
    private final Notices notices;

    Dialogs(Supplier<JFrame> owner, Notices notices) {
        this.owner = owner;
        this.notices = notices;
    }

    /** The window that dialogs belong to. */
    public JFrame owner() {
        return owner.get();
    }

    /**
     * A dialog with Cancel and a main button, which Escape and Enter press. It leaves the canvas in use, and closes
     * with the project. {@code accept} gives whether the dialog is finished with.
     */
    public JDialog of(String title, JComponent content, String verb, BooleanSupplier accept) {
        JDialog dialog = new JDialog(owner(), title);
        JButton main = Widgets.mainButton(
                verb,
                () -> notices.attempt(() -> {
                    Optional.ofNullable(dialog.getMostRecentFocusOwner()).ifPresent(NumberBar::finishTyping);
                    if (accept.getAsBoolean()) {
                        dialog.dispose();
                    }
                }));
        JPanel whole = new JPanel(new MigLayout("insets 16, fill, gap 8 14"));
        whole.add(content, "grow, push, wrap");
        // In the order that the system's own questions and file choosers have.
        List<JButton> buttons = List.of(main, Widgets.button("Cancel", dialog::dispose));
        buttons = UIManager.getBoolean("OptionPane.isYesLast") ? buttons.reversed() : buttons;
        whole.add(buttons.getFirst(), "split 2, right, sizegroup button");
        whole.add(buttons.getLast(), "sizegroup button");
        dialog.setContentPane(whole);
        dialog.getRootPane().setDefaultButton(main);
        closesOnEscape(dialog);

        return dialog;
    }

    public static void closesOnEscape(JDialog dialog) {
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.getRootPane()
                .registerKeyboardAction(
                        _ -> dialog.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Shows a dialog in the middle of its window. */
    public static void show(JDialog dialog) {
        pack(dialog);
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }

    /** Shows a dialog at the right of its window, where it hides little of the picture. */
    public static void showAside(JDialog dialog) {
        pack(dialog);
        Rectangle window = dialog.getOwner().getBounds();
        dialog.setLocation(
                window.x + Math.max(0, window.width - dialog.getWidth() - 12),
                window.y + Math.clamp(window.height - dialog.getHeight(), 0, 96));
        dialog.setVisible(true);
    }

    public static void whenClosed(JDialog dialog, Runnable action) {
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                dialog.removeWindowListener(this);
                action.run();
            }
        });
    }

    /** Asks a question and waits. Gives the index of the answer, or -1 if the question is dismissed. */
    public static int choose(Component parent, String title, String question, String... answers) {
        return JOptionPane.showOptionDialog(
                parent,
                Widgets.label(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** Asks for a name and waits. */
    public Optional<String> askName(String title, String suggested) {
        return ask(title, "Name", suggested);
    }

    /** Asks for a line of text and waits. */
    public Optional<String> ask(String title, String prompt, String suggested) {
        return Optional.ofNullable(JOptionPane.showInputDialog(
                        owner(), prompt, title, JOptionPane.PLAIN_MESSAGE, null, null, suggested))
                .map(typed -> typed.toString().strip())
                .filter(name -> !name.isEmpty());
    }

    private static void pack(JDialog dialog) {
        // Wrapped text knows its height only once it has been given a width.
        dialog.pack();
        dialog.pack();
    }
}
