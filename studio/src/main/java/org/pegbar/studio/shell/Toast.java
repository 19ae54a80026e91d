package org.pegbar.studio.shell;

import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** A notice that floats near the top of the window for a while, and never stops the user's work. A list stays until it is dismissed. */
public final class Toast extends JPanel {
    private static final int WIDEST = 560;
    private static final int TALLEST = 240;
    private static final int TOP = 84;

    private final JLayeredPane layers;
    private final JLabel icon = new JLabel();
    private final JTextArea text = Widgets.styled(Widgets.paragraph(""), "foreground: $Label.foreground");
    private final Timer timer = new Timer(0, _ -> setVisible(false));

    public Toast(JFrame window) {
        super(new MigLayout("insets 8 12 8 6, gap 10", "[][0:0,grow,fill][]"));
        layers = window.getLayeredPane();
        setName("Notice");
        add(icon);
        text.setOpaque(false);
        JScrollPane scrolling =
                new JScrollPane(text, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scrolling.setBorder(null);
        scrolling.setOpaque(false);
        scrolling.getViewport().setOpaque(false);
        add(scrolling, "hmin 0");
        add(Widgets.iconButton("close", "Dismiss", () -> setVisible(false)));
        setVisible(false);
        timer.setRepeats(false);
        layers.add(this, JLayeredPane.MODAL_LAYER);
    }

    public void show(String message, boolean failure) {
        String colour = failure ? "$Pegbar.danger" : "$Pegbar.accent";
        Widgets.styled(this, "arc: 10; border: 1,1,1,1," + colour + ",1,10");
        Widgets.styled(icon, "foreground: " + colour)
                .setIcon(Icons.of(failure ? "alert-circle-outline" : "information-outline"));
        // A message that starts with a file's name keeps that name's letters.
        text.setText(
                message.matches("(?s)\\p{L}+ .*")
                        ? Character.toUpperCase(message.charAt(0)) + message.substring(1)
                        : message);
        text.setCaretPosition(0);
        int longest = message.lines()
                .mapToInt(text.getFontMetrics(text.getFont())::stringWidth)
                .max()
                .orElse(0);
        int width = Math.min(WIDEST, longest + 16);
        text.setSize(width, Short.MAX_VALUE);
        setBounds(
                (layers.getWidth() - width - 88) / 2,
                TOP,
                width + 88,
                Math.clamp(text.getPreferredSize().height, 28, TALLEST) + 18);
        setVisible(true);
        validate();
        timer.setInitialDelay((failure ? 5000 : 2500) + 40 * message.length());
        if (message.contains("\n")) {
            timer.stop();
        } else {
            timer.restart();
        }
    }
}
