package org.pegbar.studio.puppet;

import java.awt.GridLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.pegbar.body.acting.Emphasis;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.acting.Style;
import org.pegbar.commands.puppet.perform.DirectCommand;
import org.pegbar.commands.rigging.ActKeysCommand;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Widgets;

/** The style, a slider for each principle, and the switch that shows the performance without them. */
final class ActingPane {
    private ActingPane() {}

    static JComponent of(Document document, Focus focus, Registry registry, PuppetInHand puppetInHand) {
        JPanel comparison =
                Widgets.segments(List.of(true, false), before -> before ? "Before" : "After", puppetInHand.before());
        return Controls.pane(
                document,
                focus,
                registry,
                puppetInHand,
                role -> role.performance().isPresent(),
                controls -> build(controls, comparison));
    }

    private static JComponent build(Controls controls, JPanel comparison) {
        JPanel top = Widgets.panel("insets 0, gap 6, fillx");
        top.add(comparison);
        top.add(
                Widgets.choice(
                        List.of(Style.values()),
                        Widgets::title,
                        controls.directed("--style", role -> role.acting().style())),
                "growx, pushx");
        JPanel sliders = new JPanel(new GridLayout(0, 2, 4, 4));
        for (Principle principle : Principle.values()) {
            sliders.add(controls.slider(
                    value -> new NumberBar(Widgets.title(principle), value, 0, Emphasis.STRONGEST),
                    role -> role.acting().emphasis(principle),
                    DirectCommand.class,
                    strength -> List.of("--set", new Emphasis(principle, strength))));
        }

        JComponent lookAhead = Widgets.checkBox(
                "Wind up before each recorded action",
                controls.directed("--look-ahead", role -> role.acting().lookAhead()));
        JComponent actKeys = Widgets.checkBox(
                "Act the pose keys",
                controls.value(
                        role -> role.puppet().byHand().actsKeys(),
                        acts -> controls.puppetInHand()
                                .run(ActKeysCommand.class, acts ? new Object[0] : new Object[] {"--off"})));
        JPanel column = Widgets.column(
                top,
                controls.slider(
                        value -> NumberBar.percent("Strength", value, Emphasis.STRONGEST),
                        role -> role.acting().strength(),
                        DirectCommand.class,
                        strength -> List.of("--strength", strength)),
                sliders,
                controls.role().performance().isPresent() ? lookAhead : actKeys);
        if (controls.role().performance().isEmpty()) {
            column.add(lookAhead);
            column.add(
                    Widgets.paragraph(
                            "This puppet has no take. These direct it while you act it live, and act its pose keys."),
                    0);
        }
        return column;
    }
}
