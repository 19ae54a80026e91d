package org.pegbar.studio.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import org.pegbar.cel.Numbers;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Span;

/** A slider with its label and value written in it. Drag it, turn the wheel over it, or double-click to type. */
public final class NumberBar extends JComponent {
    private final String label;
    private final Watched<Double> value;
    private final double least;
    private final double most;
    private String unit = "";
    private double shownTimes = 1;
    private double step;
    private double curve = 1;
    private Runnable finished = () -> {};
    private ToDoubleFunction<String> reader = text -> Numbers.parse(text.replace(unit.strip(), "")) / shownTimes;

    public NumberBar(String label, Watched<Double> value, double least, double most) {
        this.label = label;
        this.value = value;
        this.least = least;
        this.most = most;
        step = most - least > 20 ? 0.1 : 0.01;
        setName(label);
        setPreferredSize(new Dimension(150, 24));
        setMinimumSize(new Dimension(96, 24));
        setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
        // What was being typed was meant for the value that has just gone.
        value.watch(this::stopTyping);
        Grip grip = new Grip();
        addMouseListener(grip);
        addMouseMotionListener(grip);
        addMouseWheelListener(grip);
    }

    public static NumberBar whole(String label, Watched<Integer> value, int least, int most) {
        NumberBar bar = new NumberBar(
                label, value.part(Integer::doubleValue, (_, number) -> (int) Math.rint(number)), least, most);
        bar.step = 1;
        return bar;
    }

    /** For a number of frames, which may be typed as any time, such as {@code 2s}. */
    public static NumberBar frames(
            String label, Watched<Integer> value, int least, int most, Supplier<FrameRate> rate) {
        NumberBar bar = whole(label, value, least, most).unit(" frames").fineAtFirst();
        bar.reader = text ->
                Span.parse(text).in(Span.Unit.FRAME, new Beat(rate.get(), 1)).amount();
        bar.setToolTipText("Drag, or double-click and type frames or seconds: 36 or 1.5s");
        return bar;
    }

    /** For a value from 0 to {@code most}, where 1 shows as 100%. */
    public static NumberBar percent(String label, Watched<Double> value, double most) {
        NumberBar bar = new NumberBar(label, value, 0, most).unit("%");
        bar.shownTimes = 100;
        bar.step = 0.01;
        return bar;
    }

    /** Sets what follows the number, such as {@code " px"}. */
    public NumberBar unit(String suffix) {
        unit = suffix;
        return this;
    }

    /** Gives most of the bar to small values. */
    public NumberBar fineAtFirst() {
        curve = 3;
        return this;
    }

    /** Sets what runs when a drag ends or a value is typed, such as making a previewed edit. */
    public NumberBar whenFinished(Runnable action) {
        finished = action;
        return this;
    }

    /** Takes what is being typed, if this is a bar's field. A button that takes no focus would otherwise act without it. */
    public static void finishTyping(Component focused) {
        if (focused instanceof JTextField field && field.getParent() instanceof NumberBar) {
            field.postActionEvent();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Painting.smooth(graphics);
        // With nothing filled in, it would pass for a field that a click types in.
        Painting.gauge(pen, this, Math.max(share(), 4.0 / getWidth()));
        pen.setFont(Theme.font().deriveFont(12f));
        pen.setColor(isEnabled() ? Theme.text() : Theme.faint());
        FontMetrics metrics = pen.getFontMetrics();
        int baseline = (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
        String number = shown() + (value.get() == 1 && unit.equals(" frames") ? " frame" : unit);
        pen.drawString(label, 8, baseline);
        pen.drawString(number, getWidth() - 8 - metrics.stringWidth(number), baseline);
    }

    private String shown() {
        return Numbers.format(Math.rint(value.get() * shownTimes * 100) / 100);
    }

    private double share() {
        return Math.pow(Math.clamp((value.get() - least) / (most - least), 0, 1), 1 / curve);
    }

    private void set(double wanted) {
        if (isEnabled()) {
            value.set(Math.clamp(wanted, least, most));
        }
    }

    private double stepped(double number) {
        double by = curve > 1 && number >= 10 ? Math.max(1, step) : step;
        return Math.rint(number / by) / Math.rint(1 / by);
    }

    /** The field lies on the bar itself. In a popup it would not get the keyboard under every window manager. */
    private void type() {
        JTextField field = new JTextField(shown());
        field.setName(label);
        field.setSize(getSize());

        BooleanSupplier take = () -> {
            try {
                double typed = reader.applyAsDouble(field.getText());
                set(step == 1 ? Math.rint(typed) : typed);
                stopTyping();
                finished.run();
                return true;
            } catch (IllegalArgumentException _) {
                return false;
            }
        };
        field.addActionListener(_ -> {
            if (!take.getAsBoolean()) {
                field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
            }
        });
        // The first click may have left a preview, which only finishing ends.
        field.registerKeyboardAction(
                _ -> {
                    stopTyping();
                    finished.run();
                },
                KeyStroke.getKeyStroke("ESCAPE"),
                WHEN_FOCUSED);
        String untouched = field.getText();
        Widgets.onLeaving(field, () -> {
            boolean left = field.getParent() != null;
            // It goes first, so that the keyboard stays where the user has just put it.
            remove(field);
            repaint();
            if (left && (field.getText().equals(untouched) || !take.getAsBoolean())) {
                finished.run();
            }
        });
        add(field);
        field.selectAll();
        field.requestFocusInWindow();
        repaint();
    }

    /** Left to Swing, the focus would go on to the next field, which would swallow the studio's keys. */
    private void stopTyping() {
        if (getComponentCount() > 0) {
            requestFocusInWindow();
            removeAll();
        }
        repaint();
    }

    private final class Grip extends MouseAdapter {
        /** An edit may rebuild the panel, so a click's edit waits to see whether it is half of a double-click. */
        private final Timer click = new Timer(doubleClickMillis(), _ -> finishClick());

        private double beforeClick;
        private boolean dragged;

        private static int doubleClickMillis() {
            return Toolkit.getDefaultToolkit().getDesktopProperty("awt.multiClickInterval") instanceof Integer millis
                    ? millis
                    : 400;
        }

        private void finishClick() {
            if (click.isRunning()) {
                click.stop();
                finished.run();
            }
        }

        @Override
        public void mouseExited(MouseEvent event) {
            finishClick();
        }

        @Override
        public void mousePressed(MouseEvent event) {
            click.stop();
            dragged = false;
            if (SystemInput.asksForMenu(event)) {
                type();
            } else if (event.getClickCount() == 2) {
                // The first click of the two was not meant to move it.
                set(beforeClick);
                type();
            } else {
                beforeClick = value.get();
                slideTo(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            dragged = true;
            slideTo(event);
        }

        private void slideTo(MouseEvent event) {
            boolean typing = getComponentCount() > 0;
            if (!typing) {
                set(stepped(least
                        + (most - least) * Math.pow(Math.clamp((double) event.getX() / getWidth(), 0, 1), curve)));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (getComponentCount() > 0) {
                return;
            }
            if (dragged) {
                finished.run();
            } else {
                click.restart();
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            double notch = Math.max(step, curve > 1 ? value.get() / 10 : (most - least) / 100);
            set(stepped(value.get() - event.getWheelRotation() * notch));
            finished.run();
        }
    }
}
