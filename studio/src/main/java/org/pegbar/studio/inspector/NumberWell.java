package org.pegbar.studio.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** A number that is dragged sideways from where it is, or clicked to type. Shift drags finely, and Escape gives up. */
final class NumberWell extends JComponent {
    private static final int SLACK_PX = 3;

    private final String letter;
    private final DoubleConsumer preview;
    private final DoubleConsumer commit;
    private final Runnable cancel;
    private final Runnable leave;
    private Dial dial = Dial.PIXELS;
    private double value;
    private Optional<Drag> drag = Optional.empty();

    /** {@code moved} is false until the pointer has gone far enough for it to be no click. */
    private record Drag(int x, double from, double steps, double now, boolean moved) {}

    /** {@code leave} hands the keyboard back to the canvas. */
    NumberWell(String letter, DoubleConsumer preview, DoubleConsumer commit, Runnable cancel, Runnable leave) {
        this.letter = letter;
        this.preview = preview;
        this.commit = commit;
        this.cancel = cancel;
        this.leave = leave;
        setPreferredSize(new Dimension(60, 24));
        setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
        setFocusable(false);
        registerKeyboardAction(_ -> giveUp(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_FOCUSED);
        registerKeyboardAction(
                _ -> giveUp(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, InputEvent.BUTTON1_DOWN_MASK), WHEN_FOCUSED);
        Hand hand = new Hand();
        addMouseListener(hand);
        addMouseMotionListener(hand);
    }

    void show(double shown, Dial changed) {
        if (shown != value || !changed.equals(dial)) {
            value = shown;
            dial = changed;
            // What was being typed was meant for the value that has just gone.
            stopTyping();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Painting.smooth(graphics);
        Painting.gauge(pen, this, dial.share(value).orElse(0.0));
        pen.setFont(Theme.font().deriveFont(12f));
        FontMetrics metrics = pen.getFontMetrics();
        int baseline = (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
        int room = getWidth() - 16 - metrics.stringWidth(letter);
        String text = Stream.of(dial.worded(value), dial.figures(value))
                .filter(each -> metrics.stringWidth(each) <= room)
                .findFirst()
                .orElseGet(() -> Long.toString(Math.round(value * dial.shownTimes())));
        pen.setColor(Theme.faint());
        pen.drawString(letter, 6, baseline);
        pen.setColor(isEnabled() ? Theme.text() : Theme.faint());
        pen.drawString(text, getWidth() - 7 - metrics.stringWidth(text), baseline);
    }

    private void giveUp() {
        drag = Optional.empty();
        cancel.run();
        letGo();
    }

    private void letGo() {
        leave.run();
        setFocusable(false);
    }

    private void type() {
        String before = dial.figures(value);
        JTextField field = Widgets.styled(new JTextField(before), "font: -1; margin: 0,3,0,3");
        field.setName(getName());
        field.setHorizontalAlignment(SwingConstants.RIGHT);
        field.setSize(getSize());
        BooleanSupplier take = () -> {
            try {
                double typed = dial.read(field.getText());
                stopTyping();
                if (!field.getText().equals(before)) {
                    commit.accept(typed);
                }
                return true;
            } catch (IllegalArgumentException _) {
                field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
                return false;
            }
        };
        field.addActionListener(_ -> {
            var _ = take.getAsBoolean();
        });
        field.setFocusTraversalKeysEnabled(false);
        Map.of("TAB", 1, "shift TAB", -1)
                .forEach((key, way) -> field.registerKeyboardAction(
                        _ -> {
                            if (take.getAsBoolean()) {
                                typeInNeighbour(way);
                            }
                        },
                        KeyStroke.getKeyStroke(key),
                        WHEN_FOCUSED));
        field.registerKeyboardAction(_ -> stopTyping(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_FOCUSED);
        Widgets.onLeaving(field, () -> {
            if (field.getParent() != null && !take.getAsBoolean()) {
                stopTyping();
            }
        });
        add(field);
        field.selectAll();
        field.requestFocusInWindow();
        repaint();
    }

    private void typeInNeighbour(int way) {
        List<NumberWell> wells = Arrays.stream(getParent().getComponents())
                .filter(NumberWell.class::isInstance)
                .map(NumberWell.class::cast)
                .toList();
        wells.get(Math.floorMod(wells.indexOf(this) + way, wells.size())).type();
    }

    private void stopTyping() {
        if (getComponentCount() > 0) {
            if (getComponent(0).isFocusOwner()) {
                leave.run();
            }
            removeAll();
        }
        repaint();
    }

    private final class Hand extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            drag = Optional.of(new Drag(event.getX(), value, 0, value, false)).filter(_ -> isEnabled());
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            drag.filter(last -> last.moved() || Math.abs(event.getX() - last.x()) > SLACK_PX)
                    .ifPresent(last -> {
                        // It takes the keyboard only for as long as Escape may be wanted.
                        setFocusable(true);
                        requestFocusInWindow();
                        boolean fine = event.isShiftDown();
                        double steps = last.steps() + (event.getX() - last.x()) * (fine ? 0.1 : 1);
                        double now = dial.stepped(last.from(), steps, fine);
                        drag = Optional.of(new Drag(event.getX(), last.from(), steps, now, true));
                        preview.accept(now);
                    });
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Optional<Drag> ended = drag;
            drag = Optional.empty();
            ended.ifPresent(last -> {
                if (last.moved()) {
                    commit.accept(last.now());
                    letGo();
                } else {
                    type();
                }
            });
        }
    }
}
