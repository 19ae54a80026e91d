package org.pegbar.studio.inspector;

import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** A diamond that is solid on a key, coloured between keys, and faint where nothing is keyed. A click adds or removes the key. */
final class KeyButton extends JButton {
    private final Document document;
    private final Focus focus;
    private RowKeys keys;
    private NavigableSet<Integer> frames = new TreeSet<>();

    KeyButton(Document document, Focus focus, String label, RowKeys first) {
        this.document = document;
        this.focus = focus;
        keys = first;
        Widgets.flat(this, "Key " + label);
        addActionListener(_ -> document.perform(
                onKey() ? keys.remove(Frames.of(focus.frame().get()), document.project()) : keys.hold()));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (SystemInput.asksForMenu(event) && !frames.isEmpty()) {
                    menu().show(KeyButton.this, event.getX(), event.getY());
                }
            }
        });
    }

    void show(RowKeys changed) {
        keys = changed;
        frames = keys.frames(document.shown());
        setToolTipText((onKey() ? "Remove the key on this frame" : "Set a key on this frame")
                + (frames.isEmpty() ? "" : ". Right-click for its other keys"));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D pen = Painting.smooth(graphics);
        Point middle = new Point(getWidth() / 2.0, getHeight() / 2.0);
        Shape diamond = Painting.diamond(middle, 5);
        pen.setColor(frames.isEmpty() ? Theme.faded(Theme.faint(), 0.7) : Theme.move());
        pen.setStroke(new BasicStroke(1.3f));
        pen.draw(diamond);
        if (onKey()) {
            pen.fill(diamond);
        }
    }

    private boolean onKey() {
        return frames.contains(focus.frame().get());
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        goTo(
                menu.add("Go to the key before"),
                Optional.ofNullable(frames.lower(focus.frame().get())));
        goTo(
                menu.add("Go to the next key"),
                Optional.ofNullable(frames.higher(focus.frame().get())));
        JMenu eases = new JMenu("On to the next key");
        eases.setEnabled(onKey());
        Widgets.addEases(
                eases.getPopupMenu(),
                ease -> document.perform(keys.ease(focus.frame().get(), ease, document.project())));
        menu.add(eases);
        menu.addSeparator();
        menu.add("Remove all its keys")
                .addActionListener(_ -> document.perform(keys.remove(Frames.ALL, document.project())));
        return menu;
    }

    private void goTo(JMenuItem item, Optional<Integer> frame) {
        item.setEnabled(frame.isPresent());
        item.addActionListener(_ -> frame.ifPresent(focus.frame()::set));
    }
}
