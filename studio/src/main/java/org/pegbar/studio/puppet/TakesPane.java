package org.pegbar.studio.puppet;

import java.awt.GridLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.puppet.perform.DirectCommand;
import org.pegbar.commands.puppet.perform.RemoveTakeCommand;
import org.pegbar.commands.puppet.perform.UnperformCommand;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.puppet.Casting;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The project's takes, the trim and view of the one that the puppet performs, and baking. */
final class TakesPane {
    private TakesPane() {}

    static JComponent of(Document document, Focus focus, Registry registry, PuppetInHand puppetInHand, Live live) {
        return Controls.pane(
                document,
                focus,
                registry,
                puppetInHand,
                role -> List.of(
                        names(document),
                        Stream.of(TakePart.values())
                                .map(part -> role.performanceOf(part).map(Performance::recording))
                                .toList()),
                controls -> build(document, registry, puppetInHand, live, controls));
    }

    private static Shelf<StoredTake> takes(Document document) {
        return document.project().library().cast().takes();
    }

    private static List<String> names(Document document) {
        return takes(document)
                .numbers()
                .mapToObj(number -> takes(document).get(number).name())
                .toList();
    }

    private static JComponent build(
            Document document, Registry registry, PuppetInHand puppetInHand, Live live, Controls controls) {
        Optional<StoredTake> current =
                controls.role().performance().map(performance -> takes(document).get(performance.recording()));
        JPanel column = Widgets.column(Widgets.header(
                "Takes",
                Widgets.iconButton(
                        "plus",
                        "Add a take from a file",
                        () -> registry.run(registry.action(ActFeature.IMPORT_TAKE)))));
        if (names(document).isEmpty()) {
            column.add(Widgets.paragraph("Record a take, or add a video or a motion capture file."));
        }
        takes(document)
                .numbers()
                .forEach(number -> column.add(row(
                        document,
                        puppetInHand,
                        live,
                        takes(document).get(number),
                        Casting.partsOf(controls.role(), number))));
        current.ifPresent(take -> trim(controls, take).forEach(column::add));
        column.add(Widgets.segments(
                List.of(1, 2, 3),
                step -> List.of("Ones", "Twos", "Threes").get(step - 1),
                controls.directed("--on", Role::step)));
        JPanel baking = new JPanel(new GridLayout(1, 2, 4, 0));
        JButton keys = Widgets.button("Bake to keys", () -> registry.run(registry.action("bake-to-pose-keys")));
        keys.setEnabled(current.isPresent());
        baking.add(keys);
        baking.add(Widgets.button("To drawings", () -> registry.run(registry.action("bake-to-drawings"))));
        column.add(baking);
        return column;
    }

    private static JComponent row(
            Document document, PuppetInHand puppetInHand, Live live, StoredTake take, Set<TakePart> parts) {
        boolean performed = !parts.isEmpty();
        String text = String.format(
                Locale.ROOT, "%s   %.1f s", take.name(), take.take().lengthSeconds());
        JToggleButton choose = Widgets.flat(new JToggleButton(), take.name());
        Widgets.literal(choose);
        choose.setText(text);
        choose.setToolTipText(null);
        choose.setSelected(performed);
        choose.setHorizontalAlignment(SwingConstants.LEFT);
        choose.addActionListener(_ -> {
            choose.setSelected(performed);
            live.source().set(Live.Source.TAKE);
            puppetInHand.run(DirectCommand.class, "--take", take.name());
        });
        JPanel row = Widgets.panel("insets 0, gap 2, fillx");
        row.add(choose, "growx, pushx, wmin 0");
        for (TakePart part : TakePart.values()) {
            if (take.take().log().isPresent() || part == TakePart.BODY) {
                row.add(partSwitch(puppetInHand, live, take, part, parts.contains(part)));
            }
        }
        row.add(Widgets.iconButton(
                "delete-outline", "Remove this take", () -> document.start(new RemoveTakeCommand(take.name()))));
        return row;
    }

    /** Has one part of the puppet perform a take, or no longer, and leaves the others. */
    private static JComponent partSwitch(
            PuppetInHand puppetInHand, Live live, StoredTake take, TakePart part, boolean on) {
        String icon = switch (part) {
            case BODY -> "human";
            case FACE -> "emoticon-outline";
            case HANDS -> "hand-back-right-outline";
        };
        JToggleButton button =
                Widgets.flat(new JToggleButton(Icons.of(icon, 16), on), "Use the " + part + " of this take");
        button.addActionListener(_ -> {
            button.setSelected(on);
            live.source().set(Live.Source.TAKE);
            if (on) {
                puppetInHand.run(UnperformCommand.class, "--part", part);
            } else {
                puppetInHand.run(DirectCommand.class, "--take", take.name(), "--part", part);
            }
        });
        return button;
    }

    private static List<JComponent> trim(Controls controls, StoredTake take) {
        double length = Math.max(0.01, take.take().lengthSeconds());
        JPanel bars = new JPanel(new GridLayout(0, 2, 4, 4));
        bars.add(slider(
                controls,
                value -> new NumberBar("From", value, 0, length).unit(" s"),
                "--from",
                Performance::fromSeconds));
        bars.add(slider(
                controls, value -> new NumberBar("To", value, 0, length).unit(" s"), "--to", Performance::toSeconds));
        bars.add(slider(
                controls,
                value -> new NumberBar("View", value, -270, 270).unit("°"),
                "--view",
                shown -> shown.framing().viewDegrees()));
        bars.add(slider(
                controls,
                value -> NumberBar.percent("Travel", value, 1),
                "--roam",
                shown -> shown.framing().roaming()));
        return List.of(bars);
    }

    private static NumberBar slider(
            Controls controls,
            Function<Watched<Double>, NumberBar> bar,
            String option,
            ToDoubleFunction<Performance> read) {
        return controls.slider(
                bar,
                role -> role.performance().map(read::applyAsDouble).orElse(0.0),
                DirectCommand.class,
                value -> List.of(option, value));
    }
}
