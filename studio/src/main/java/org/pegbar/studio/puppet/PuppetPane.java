package org.pegbar.studio.puppet;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Colour;
import org.pegbar.commands.puppet.AttachCommand;
import org.pegbar.commands.puppet.DetachCommand;
import org.pegbar.commands.puppet.StandCommand;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.io.puppet.Puppets;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.act.Role;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The puppet in hand: its size and facing, its props, and the drawings that its parts swap among. */
final class PuppetPane {
    private static final List<String> CARRIERS = List.of("right-hand", "left-hand", "head", "hips");
    private static final double HEAVIEST_KILOGRAMS = 20;

    private PuppetPane() {}

    static JComponent of(
            Document document,
            Focus focus,
            Registry registry,
            WindowState state,
            Thumbnails thumbnails,
            PuppetInHand puppetInHand,
            Swaps swaps) {
        JComponent pane = Controls.pane(
                document,
                focus,
                registry,
                puppetInHand,
                PuppetPane::outline,
                controls -> build(document, thumbnails, puppetInHand, swaps, controls));
        Watched<Optional<Map<String, String>>> swapped = new Watched<>(Optional.empty());
        swapped.watch(pane::repaint);
        state.watch(() ->
                swapped.set(puppetInHand.shown().map(shown -> shown.stance().variants())));
        return pane;
    }

    /** What stands in for a pane's controls while the current layer is no puppet. */
    static JComponent invitation(Registry registry) {
        JPanel bundled = new JPanel(new GridLayout(1, 0, 4, 0));
        Puppets.BUNDLED.forEach(name -> bundled.add(
                Widgets.button(Widgets.sentence(name), () -> registry.run(registry.action("add-the-" + name)))));
        return Widgets.column(
                Widgets.paragraph("Any drawing can act. Start with a puppet:"),
                Widgets.mainButton("From this layer's drawing", () -> registry.run(registry.action(ActFeature.RIG))),
                Widgets.button(
                        "From a picture or folder…", () -> registry.run(registry.action(ActFeature.IMPORT_PUPPET))),
                bundled);
    }

    private static Object outline(Role role) {
        return List.of(
                role.puppet().viewpoints(),
                role.puppet().parts().stream()
                        .map(part -> List.of(
                                part.name(), part.isProp(), part.variants().size()))
                        .toList());
    }

    private static JComponent build(
            Document document, Thumbnails thumbnails, PuppetInHand puppetInHand, Swaps swaps, Controls controls) {

        JButton attach = Widgets.iconButton("plus", "Attach a layer as a prop or part", () -> {});
        attach.addActionListener(
                _ -> attachments(document, puppetInHand, controls.role()).show(attach, 0, attach.getHeight()));
        JPanel column = Widgets.column(
                controls.slider(
                        value -> new NumberBar(
                                        "Height",
                                        value,
                                        16,
                                        1.5 * document.scene().field().size().height())
                                .unit(" px"),
                        role -> role.puppet().bounds().height(),
                        StandCommand.class,
                        height -> List.of("--height", Math.rint(height))),
                controls.role().puppet().viewpoints().size() > 1
                        ? views(controls)
                        : labelled(
                                "Drawn facing",
                                Widgets.choice(
                                        List.of(Facing.values()),
                                        Widgets::title,
                                        controls.value(
                                                role -> role.puppet().facing(),
                                                facing -> puppetInHand.run(StandCommand.class, "--facing", facing)))),
                Widgets.header("Props and swaps", attach));
        for (PuppetPart part : controls.role().puppet().parts()) {
            if (part.isProp()) {
                column.add(prop(controls, part));
            }
        }
        for (PuppetPart part : Swaps.swappable(controls.role().puppet())) {
            JPanel choices = Widgets.panel("insets 0, gap 2, wrap 4");
            part.variants().forEach(variant -> choices.add(swapButton(document, thumbnails, swaps, part, variant)));
            column.add(Widgets.faint(Widgets.sentence(part.name())));
            column.add(choices);
        }
        return column;
    }

    /** A puppet with views faces every way, so in place of its facing it offers to key one of them. */
    private static JComponent views(Controls controls) {
        JPopupMenu menu = new JPopupMenu();
        for (Viewpoint viewpoint : controls.role().puppet().viewpoints()) {
            menu.add(Widgets.title(viewpoint))
                    .addActionListener(_ -> controls.puppetInHand().pose("--view", viewpoint));
        }
        JButton button = Widgets.button("Key a view on this frame…", () -> {});
        button.addActionListener(_ -> menu.show(button, 0, button.getHeight()));
        return button;
    }

    private static JComponent swapButton(
            Document document, Thumbnails thumbnails, Swaps swaps, PuppetPart part, PuppetPart.Variant variant) {
        JButton button = Widgets.flat(new JButton(), part.name() + ": " + variant.name());
        // The word in front keeps a name that looks like HTML from being read as such.
        button.setToolTipText("Show " + button.getName());
        button.setIcon(new Icon() {
            @Override
            public void paintIcon(Component owner, Graphics graphics, int x, int y) {
                Rectangle area = new Rectangle(x, y, getIconWidth(), getIconHeight());
                // Dark features, such as eyes, would not show on a dark panel.
                graphics.setColor(Painting.colour(Colour.WHITE));
                graphics.fillRoundRect(x - 2, y - 2, area.width + 4, area.height + 4, 6, 6);
                if (swaps.shown(part).equals(variant.name())) {
                    Graphics2D pen = Painting.smooth(graphics);
                    pen.setColor(Theme.accent());
                    pen.setStroke(new BasicStroke(3));
                    pen.drawRoundRect(x - 2, y - 2, area.width + 3, area.height + 3, 6, 6);
                }
                thumbnails.paint(
                        Painting.smooth(graphics),
                        area,
                        owner,
                        variant.cel(),
                        document.project().library().swatches());
            }

            @Override
            public int getIconWidth() {
                return 46;
            }

            @Override
            public int getIconHeight() {
                return 30;
            }
        });
        button.addActionListener(_ -> swaps.show(part, variant.name()));
        return button;
    }

    private static JComponent prop(Controls controls, PuppetPart part) {
        JPanel row = Widgets.panel("insets 0, gap 2, fillx");
        row.add(
                controls.slider(
                        value -> new NumberBar(Widgets.sentence(part.name()), value, 0.01, HEAVIEST_KILOGRAMS)
                                .unit(" kg"),
                        role -> role.puppet().parts().stream()
                                .filter(other -> other.name().equals(part.name()))
                                .mapToDouble(PuppetPart::kilograms)
                                .sum(),
                        AttachCommand.class,
                        kilograms -> List.of(part.name(), "--weight", kilograms)),
                "growx, pushx");
        row.add(Widgets.iconButton(
                "delete-outline",
                "Take off this prop",
                () -> controls.puppetInHand().run(DetachCommand.class, part.name())));
        return row;
    }

    private static JPopupMenu attachments(Document document, PuppetInHand puppetInHand, Role role) {
        JPopupMenu menu = new JPopupMenu();
        for (Layer layer : document.scene().allLayers().reversed()) {
            if (layer.content() instanceof Column
                    && !layer.is(Look.Trait.HIDDEN)
                    && PuppetLayer.find(document.project(), layer).isEmpty()) {
                JMenu places = new JMenu();
                Widgets.literal(places);
                places.setText(layer.name());
                for (String joint : CARRIERS.stream()
                        .filter(role.puppet().figure().joints()::containsKey)
                        .toList()) {
                    String weight =
                            joint.endsWith("hand") && layer.column().drawings().count() == 1 ? "1kg" : "0";
                    places.add(Widgets.sentence(joint))
                            .addActionListener(_ -> puppetInHand.run(
                                    AttachCommand.class, layer.name(), "--to", joint, "--weight", weight));
                }
                menu.add(places);
            }
        }
        if (menu.getComponentCount() == 0) {
            menu.add("Draw it on a layer of its own first").setEnabled(false);
        }
        return menu;
    }

    private static JComponent labelled(String label, JComponent control) {
        JPanel row = Widgets.panel("insets 0, gap 8, fillx");
        row.add(Widgets.label(label));
        row.add(control, "growx, pushx");
        return row;
    }
}
