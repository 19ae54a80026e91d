package org.pegbar.studio.shell;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.pegbar.studio.widget.Widgets;

/**
 * A box to type in, which lies over the window until Escape or a click elsewhere. A window of its own would have to
 * wait for the keyboard, while the first letters ran as shortcuts, and on closing could take it from the next dialog.
 */
final class FloatingBox {
    private static final int TOP = 72;

    private final JLayeredPane layers;
    private final JComponent content;
    private final JPanel backdrop = new JPanel(null);
    private final Optional<Component> hadKeyboard = Optional.ofNullable(
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());

    FloatingBox(JLayeredPane layers, JComponent content) {
        this.layers = layers;
        this.content = content;
        backdrop.setOpaque(false);
        backdrop.setSize(layers.getSize());
        backdrop.add(content);
        backdrop.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!content.getBounds().contains(event.getPoint())) {
                    close();
                }
            }
        });
    }

    void resizeContent(int width, int height) {
        content.setBounds((layers.getWidth() - width) / 2, TOP, width, height);
        content.revalidate();
    }

    /** Shows the box, with the keyboard in one of its fields. */
    void open(JComponent field) {
        field.registerKeyboardAction(_ -> close(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_FOCUSED);
        Widgets.onLeaving(field, this::close);
        layers.setLayer(backdrop, JLayeredPane.MODAL_LAYER);
        layers.add(backdrop, 0);
        backdrop.validate();
        backdrop.repaint();
        field.requestFocusInWindow();
    }

    void close() {
        if (backdrop.getParent() != null) {
            Component typedIn =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            // Left to Swing, the focus would go on to some field, which would swallow the studio's keys.
            hadKeyboard.filter(_ -> content.isAncestorOf(typedIn)).ifPresent(Component::requestFocusInWindow);
            layers.remove(backdrop);
            layers.repaint(content.getBounds());
        }
    }
}
