package org.pegbar.studio.shell;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.widget.Widgets;

/** The canvas, with the toolbox beside it and the current tool's options above. */
final class CanvasArea extends JPanel {
    private final JComponent canvas;

    CanvasArea(Desk desk) {
        super(new BorderLayout());
        canvas = desk.easel().component();
        add(optionsBar(desk), BorderLayout.NORTH);
        add(new Toolbox(desk), BorderLayout.WEST);
        add(canvas);
        setMinimumSize(new Dimension(200, 160));
    }

    @Override
    public boolean requestFocusInWindow() {
        return canvas.requestFocusInWindow();
    }

    private static JPanel optionsBar(Desk desk) {
        JLabel name = Widgets.styled(Widgets.label(""), "font: bold");
        CardLayout cards = new CardLayout();
        JPanel options = new JPanel(cards);
        Set<String> made = new HashSet<>();
        desk.tool()
                .follow(chosen -> chosen.ifPresent(tool -> {
                    name.setText(tool.name());
                    if (made.add(tool.name())) {
                        options.add(tool.options(), tool.name());
                    }
                    cards.show(options, tool.name());
                }));
        JPanel bar = new JPanel(new MigLayout("insets 0 12 0 6, gap 12", "[64::][0:0,grow,fill][]", "[36!,fill]"));
        bar.setBorder(Widgets.rule(0, 0, 1, 0));
        bar.add(name);
        bar.add(options);
        JPanel buttons = Widgets.panel("insets 0, gap 0, aligny center");
        Stream.of("Undo", "Redo", "Mirror view", "Fit the field")
                .forEach(action -> buttons.add(ActionButtons.button(desk, action)));
        bar.add(buttons);
        return bar;
    }
}
