package org.pegbar.studio.files;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Tones;
import org.pegbar.commands.scene.NewCommand;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.FrameRate;

/** The size, rate and paper of a new scene, with the usual film and board sizes a click away. */
final class SceneChoice extends JPanel {
    private static final List<Preset> FILM = List.of(
            new Preset("HD", 1920, 1080, false),
            new Preset("4K", 3840, 2160, false),
            new Preset("720p", 1280, 720, false),
            new Preset("Cinema 2K", 2048, 858, false),
            new Preset("Square", 1080, 1080, false),
            new Preset("Upright", 1080, 1920, false));
    private static final List<Preset> BOARDS = List.of(
            new Preset("Bulb sign", 96, 16, true),
            new Preset("Scoreboard", 192, 48, true),
            new Preset("LED panel", 64, 32, false));

    private final JTextField size = new JTextField("1920x1080", 8);
    private final JComboBox<String> rate =
            new JComboBox<>(new String[] {"12", "23.976", "24", "25", "29.97", "30", "60"});
    private final Watched<String> paper = new Watched<>("white");
    private final Watched<Boolean> bulbs = new Watched<>(false);

    private record Preset(String name, int width, int height, boolean bulbs) {
        String size() {
            return width + "x" + height;
        }
    }

    SceneChoice() {
        super(new MigLayout("insets 0, wrap, fillx, gap 6", "[fill]"));
        setOpaque(false);
        size.setName("Size");
        Widgets.onTyping(size, this::repaint);
        rate.setEditable(true);
        rate.setSelectedItem("24");
        add(Widgets.heading("Film"));
        add(tiles(FILM, "white"));
        add(Widgets.heading("Display boards"), "gaptop 6");
        add(tiles(BOARDS, "black"));
        JPanel fields = new JPanel(
                new MigLayout("insets 0, wrap 3, gap 6 3", "[0:0,grow,fill,sg][0:0,grow,fill,sg][0:0,grow,fill,sg]"));
        fields.setOpaque(false);
        Stream.of(
                        Widgets.faint("Size"),
                        Widgets.faint("Frames a second"),
                        Widgets.faint("Paper"),
                        size,
                        rate,
                        Widgets.choice(List.of("white", "black", "none"), Widgets::sentence, paper))
                .forEach(fields::add);
        add(fields, "gaptop 8");
        add(Widgets.checkBox("Two-tone bulbs", bulbs));
    }

    /** The scene as chosen, or a refusal. */
    NewCommand make() {
        return new NewCommand(
                Size.parse(size.getText()),
                FrameRate.parse(String.valueOf(rate.getEditor().getItem())),
                Optional.empty(),
                Colour.parse(paper.get()),
                1,
                bulbs.get(),
                // A board that is not two-tone has lamps of any colour.
                Optional.of(Tones.FULL)
                        .filter(_ -> !bulbs.get()
                                && BOARDS.stream()
                                        .anyMatch(board -> board.size()
                                                .equals(size.getText().strip()))),
                Optional.empty());
    }

    private JPanel tiles(List<Preset> presets, String itsPaper) {
        JPanel tiles = new JPanel(new GridLayout(0, 3, 6, 6));
        tiles.setOpaque(false);
        for (Preset preset : presets) {
            JButton tile = Widgets.flat(
                    new JButton() {
                        @Override
                        protected void paintComponent(Graphics graphics) {
                            paintTile(Painting.smooth(graphics), this, preset);
                        }
                    },
                    preset.name());
            tile.setToolTipText(null);
            tile.setPreferredSize(new Dimension(116, 78));
            tile.addActionListener(_ -> {
                size.setText(preset.size());
                paper.set(itsPaper);
                bulbs.set(preset.bulbs());
            });
            tiles.add(tile);
        }
        return tiles;
    }

    private void paintTile(Graphics2D pen, JButton tile, Preset preset) {
        boolean chosen = size.getText().strip().equals(preset.size());
        double middle = tile.getWidth() / 2.0;
        pen.setColor(chosen ? Theme.chosen() : Theme.well());
        pen.fillRoundRect(0, 0, tile.getWidth(), tile.getHeight(), 10, 10);
        double scale = Math.min(56.0 / preset.width(), 24.0 / preset.height());
        pen.setColor(chosen || tile.getModel().isRollover() ? Theme.accent() : Theme.faint());
        pen.setStroke(new BasicStroke(1.5f));
        pen.draw(new RoundRectangle2D.Double(
                middle - scale * preset.width() / 2,
                22 - scale * preset.height() / 2,
                scale * preset.width(),
                scale * preset.height(),
                4,
                4));
        pen.setColor(Theme.text());
        pen.setFont(Theme.font());
        Painting.centred(pen, preset.name(), new Point(middle, 48));
        pen.setColor(Theme.faint());
        pen.setFont(Theme.smallFont());
        Painting.centred(pen, preset.width() + " × " + preset.height(), new Point(middle, 64));
    }
}
