package org.pegbar.studio.paint;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.pegbar.film.library.Palette;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** The project's palettes. A click takes a swatch in hand, and a double click changes it. */
final class PalettePanel {
    private static final int CHIP_PX = 24;
    private static final int MOST_CHIPS = 2000;

    private final Document document;
    private final DrawingKit kit;
    private final Registry registry;
    private final PaletteActions actions;
    private final JPanel palettes = Widgets.column();
    private final JLabel chosen = Widgets.label("");
    private List<Palette> listed = List.of();

    PalettePanel(Document document, DrawingKit kit, Registry registry, PaletteActions actions) {
        this.document = document;
        this.kit = kit;
        this.registry = registry;
        this.actions = actions;
    }

    JComponent component() {
        JPanel bar = Widgets.panel("insets 2 10 2 6, gap 0, aligny center");
        bar.add(chosen, "pushx, width 0:0, growx");
        Stream.of("new-swatch", "edit-the-swatch", "remove-the-swatch", "import-a-palette", "export-the-palette")
                .forEach(id -> bar.add(ActionButtons.button(registry, id)));
        bar.setBorder(Widgets.rule(1, 0, 0, 0));
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(Widgets.scrolling(palettes));
        panel.add(bar, BorderLayout.SOUTH);
        list();
        document.watchProject(() -> {
            if (!document.shown().library().palettes().equals(listed)) {
                list();
            }
        });
        kit.swatch().follow(_ -> showChoice());
        return panel;
    }

    private void list() {
        listed = document.shown().library().palettes();
        palettes.removeAll();
        if (listed.isEmpty()) {
            palettes.add(
                    Widgets.paragraph(
                            "Paint with swatches, and changing one recolours the whole film. Press + to make one of the colour in hand, or drop a .gpl or .ase file here."));
        }
        for (Palette palette : listed) {
            if (listed.size() > 1) {
                palettes.add(Widgets.heading(palette.name()));
            }
            JPanel chips = new JPanel(new GridLayout(0, 2, 4, 1));
            palette.swatches().stream().limit(MOST_CHIPS).forEach(swatch -> chips.add(chip(swatch)));
            palettes.add(chips);
        }
        palettes.revalidate();
        showChoice();
    }

    private void showChoice() {
        chosen.setText(actions.inHand().map(Palette.Swatch::name).orElse(""));
        palettes.repaint();
    }

    private JButton chip(Palette.Swatch swatch) {
        JButton chip = new JButton() {
            @Override
            protected void paintComponent(Graphics graphics) {
                paintChip(Painting.smooth(graphics), swatch, getWidth());
            }
        };
        Widgets.flat(chip, "Swatch " + swatch.name());
        Dimension size = new Dimension(CHIP_PX, CHIP_PX);
        chip.setPreferredSize(size);
        chip.setMinimumSize(size);
        chip.addActionListener(_ -> actions.take(swatch));
        chip.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                actions.take(swatch);
                if (SystemInput.asksForMenu(event)) {
                    ActionButtons.popup(
                                    registry,
                                    "edit-the-swatch",
                                    "remove-the-swatch",
                                    "",
                                    "export-the-palette",
                                    "remove-the-palette")
                            .show(chip, event.getX(), event.getY());
                } else if (event.getClickCount() == 2) {
                    actions.editSwatch();
                }
            }
        });
        return chip;
    }

    private void paintChip(Graphics2D graphics, Palette.Swatch swatch, int width) {
        if (kit.swatch().get().equals(Optional.of(swatch.number()))) {
            graphics.setColor(Theme.chosen());
            graphics.fillRoundRect(0, 0, width, CHIP_PX, 7, 7);
        }
        RoundRectangle2D face = new RoundRectangle2D.Double(2.5, 2.5, CHIP_PX + 2, CHIP_PX - 5, 5, 5);
        graphics.setColor(Painting.colour(swatch.colour()));
        graphics.fill(face);
        graphics.setColor(Theme.line());
        graphics.draw(face);
        graphics.setColor(Theme.text());
        graphics.setFont(Theme.font().deriveFont(12f));
        int left = CHIP_PX + 11;
        graphics.drawString(Painting.clipped(graphics, swatch.name(), width - left), left, CHIP_PX / 2 + 4);
        graphics.dispose();
    }
}
