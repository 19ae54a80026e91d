package org.pegbar.studio.puppet;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.pegbar.cel.Colour;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.rigging.AddDialCommand;
import org.pegbar.commands.rigging.ForgetPoseCommand;
import org.pegbar.commands.rigging.KeepPoseCommand;
import org.pegbar.commands.rigging.UsePoseCommand;
import org.pegbar.film.library.Posed;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.KeptMove;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.Stance;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The pose library: pictures of the poses and clips that the scene's puppets keep, which a click keys on the puppet in hand. */
final class PosesPane {
    private static final int PICTURE_PX = 64;
    private static final int MOST_ROUNDS = 1000;

    /** A pose or clip, and the layer whose puppet keeps it. */
    private record Kept(String keeper, String name, KeptMove move) {
        /** A clip is shown by its middle key, since most start and end at rest. */
        Stance shown() {
            return move.steps().get(move.steps().size() / 2).stance();
        }
    }

    private final Document document;
    private final Focus focus;
    private final Thumbnails thumbnails;
    private final PuppetInHand puppetInHand;
    private final Watched<Boolean> mirror = new Watched<>(false);

    PosesPane(Document document, Focus focus, Thumbnails thumbnails, PuppetInHand puppetInHand) {
        this.document = document;
        this.focus = focus;
        this.thumbnails = thumbnails;
        this.puppetInHand = puppetInHand;
    }

    JComponent component(Registry registry) {
        return Controls.pane(
                document,
                focus,
                registry,
                puppetInHand,
                role -> List.of(role.puppet(), library(role.puppet())),
                controls -> build(controls.role().puppet()));
    }

    /** Those of any puppet of the scene that move a joint which this one has. */
    private List<Kept> library(Puppet puppet) {
        Armature armature = new Armature(puppet);
        return document.scene().allLayers().reversed().stream()
                .flatMap(layer -> PuppetLayer.find(document.project(), layer).stream())
                .flatMap(cast -> cast.role().puppet().byHand().moves().entrySet().stream()
                        .filter(move -> move.getValue().suits(armature))
                        .map(move -> new Kept(cast.layer().name(), /* name= */ move.getKey(), move.getValue())))
                .toList();
    }

    private JComponent build(Puppet puppet) {
        JTextField name = new JTextField();
        name.putClientProperty("JTextField.placeholderText", "Name");
        name.getAccessibleContext().setAccessibleName("Pose name");
        name.addActionListener(_ -> keep(puppet, name.getText()));
        JPanel keeping = Widgets.panel("insets 0, gap 4, fillx");
        keeping.add(name, "growx, pushx");
        keeping.add(Widgets.button("Keep", () -> keep(puppet, name.getText())));
        List<Kept> library = library(puppet);
        JPanel pictures = Widgets.panel("insets 0, gap 2, wrap 3");
        library.forEach(kept -> pictures.add(button(puppet, kept), "width " + (PICTURE_PX + 16) + "!"));
        return library.isEmpty()
                ? Widgets.column(
                        keeping,
                        Widgets.paragraph(
                                "Keep the pose on this frame, or select frames in the timeline to keep their keys as a clip."))
                : Widgets.column(keeping, pictures, Widgets.checkBox("Swap left and right", mirror));
    }

    private void keep(Puppet puppet, String typed) {
        String kind = focus.frames().count() > 1 ? "clip " : "pose ";
        String unused = Stream.iterate(1, number -> number + 1)
                .map(number -> kind + number)
                .filter(name -> !puppet.byHand().moves().containsKey(name))
                .findFirst()
                .orElseThrow();
        document.start(
                new KeepPoseCommand(focus.layerName().get(), typed.isBlank() ? unused : typed.strip(), focus.frames()));
    }

    private JComponent button(Puppet puppet, Kept kept) {
        int frames = kept.move().steps().getLast().frame() + 1;
        JButton button = Widgets.literal(Widgets.flat(
                new JButton(),
                (frames > 1 ? "A clip of " + frames + " frames" : "A pose")
                        + ". Click to key it on this frame, and right-click for more."));
        button.setText(kept.name());
        button.setName(kept.name());
        button.getAccessibleContext().setAccessibleName(kept.name());
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setIcon(picture(new Posed(puppet, kept.shown())));
        button.addActionListener(_ -> use(kept, 1));
        JPopupMenu menu = new JPopupMenu();
        for (int times : frames > 1 ? List.of(2, 4, 8) : List.<Integer>of()) {
            menu.add("Key it " + times + " times over").addActionListener(_ -> use(kept, times));
        }
        if (frames > 1) {
            menu.add("Key it to the end of the scene").addActionListener(_ -> {
                int left = document.project().sceneLength() - focus.frame().get();
                // Each round starts on the last frame of the one before.
                use(kept, Math.clamp(Math.ceilDiv(left, frames - 1), 1, MOST_ROUNDS));
            });
        } else {
            menu.add("Make a dial of it").addActionListener(_ -> {
                document.start(
                        new AddDialCommand(kept.keeper(), kept.name(), List.of(kept.name()), Optional.empty(), 90));
                puppetInHand.inspect();
            });
        }
        menu.add("Forget it").addActionListener(_ -> document.start(new ForgetPoseCommand(kept.keeper(), kept.name())));
        button.setComponentPopupMenu(menu);
        return button;
    }

    private void use(Kept kept, int times) {
        String layer = focus.layerName().get();
        puppetInHand.key(new UsePoseCommand(
                layer,
                kept.name(),
                focus.frame().get(),
                Optional.of(kept.keeper()).filter(keeper -> !keeper.equals(layer)),
                mirror.get(),
                times));
    }

    private Icon picture(Posed posed) {
        return new Icon() {
            @Override
            public void paintIcon(Component owner, Graphics graphics, int x, int y) {
                Swatches colours = document.project().library().swatches();
                graphics.setColor(Painting.colour(Colour.WHITE));
                graphics.fillRoundRect(x, y, PICTURE_PX, PICTURE_PX, 6, 6);
                thumbnails.paint(
                        Painting.smooth(graphics),
                        new Rectangle(x + 2, y + 2, PICTURE_PX - 4, PICTURE_PX - 4),
                        owner.getParent(),
                        List.of(posed, colours),
                        size -> {
                            PuppetPainter painter = PuppetPainter.of(posed.puppet(), colours);
                            return painter.show(posed.stance(), Thumbnails.fit(painter.reach(posed.stance()), size));
                        });
            }

            @Override
            public int getIconWidth() {
                return PICTURE_PX;
            }

            @Override
            public int getIconHeight() {
                return PICTURE_PX;
            }
        };
    }
}
