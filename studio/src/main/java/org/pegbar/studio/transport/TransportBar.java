package org.pegbar.studio.transport;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Numbers;
import org.pegbar.commands.play.Pass;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;

/** The buttons that play and step, the frame and the speed, and the commonest of the x-sheet's actions. */
final class TransportBar extends JPanel {
    static final String GO_TO_FRAME = "go-to-frame";

    private static final List<String> SPEEDS = List.of("0.1×", "0.25×", "0.5×", "1×", "2×", "4×");

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Registry registry;
    private final Notices notices;
    private final Transport transport;

    TransportBar(
            Document document, Focus focus, Viewer viewer, Registry registry, Notices notices, Transport transport) {
        super(new MigLayout("insets 0, gap 0, aligny center"));
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.registry = registry;
        this.notices = notices;
        this.transport = transport;
        setOpaque(false);
        setMinimumSize(new Dimension(0, 0));
        buttons("first-frame", "previous-drawing", "previous-frame");
        AbstractButton play = ActionButtons.button(registry, "play");
        play.setSelectedIcon(Icons.of("pause"));
        add(play);
        buttons("next-frame", "next-drawing", "last-frame");
        add(counter(), "gap 8 4, width 128!");
        buttons("play-backwards", "loop-playback", "sound-while-scrubbing");
        add(speed(), "gap 4 12, width 72!, height 24!, pushx");
        buttons("new-drawing", "duplicate-drawing", "clear-cells");
        divide();
        buttons("on-ones", "on-twos", "on-threes");
        divide();
        buttons("onion-skins", "roll-the-drawings");
    }

    private void buttons(String... ids) {
        Arrays.stream(ids).forEach(id -> add(ActionButtons.button(registry, id)));
    }

    private void divide() {
        add(new JSeparator(SwingConstants.VERTICAL), "height 16!, width 3!, gap 5 5");
    }

    /** Painted, not a label, since a label's new text would lay the window out again on every frame. */
    private JComponent counter() {
        JComponent counter = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D pen = Painting.smooth(graphics);
                int frame = focus.frame().get();
                pen.setFont(Theme.font().deriveFont(Font.BOLD));
                pen.setColor(Theme.text());
                String now = Integer.toString(frame);
                int width = pen.getFontMetrics().stringWidth("0".repeat(Math.max(2, now.length())));
                int baseline = getHeight() / 2 + 5;
                pen.drawString(now, width - pen.getFontMetrics().stringWidth(now), baseline);
                pen.setFont(Theme.smallFont());
                pen.setColor(Theme.faint());
                pen.drawString(
                        String.format(
                                Locale.ROOT,
                                "/ %d   %.2f s",
                                document.shown().sceneLength(),
                                document.scene().rate().seconds(frame - 1)),
                        width + 4,
                        baseline);
            }
        };
        counter.setPreferredSize(new Dimension(0, 24));
        counter.setName("Frame counter");
        counter.setToolTipText("Click to type the frame to go to");
        counter.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        counter.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                registry.run(registry.action(GO_TO_FRAME));
            }
        });
        focus.frame().watch(counter::repaint);
        document.watchProject(counter::repaint);
        return counter;
    }

    private JComponent speed() {
        Watched<Double> speed = transport.speed();
        JComboBox<String> box = new JComboBox<>(SPEEDS.toArray(String[]::new));
        box.setName("Speed");
        box.setToolTipText("The speed of playback: choose one or type any");
        box.setEditable(true);
        speed.follow(now -> box.setSelectedItem(Numbers.format(now) + "×"));
        box.addActionListener(_ -> {
            notices.attempt(() -> speed.set(Math.clamp(
                    Math.abs(Numbers.parse(String.valueOf(box.getSelectedItem()).replaceAll("[×xX]", ""))),
                    Pass.SLOWEST,
                    Pass.FASTEST)));
            box.setSelectedItem(Numbers.format(speed.get()) + "×");
            viewer.easel().component().requestFocusInWindow();
        });
        return box;
    }
}
