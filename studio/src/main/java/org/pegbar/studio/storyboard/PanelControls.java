package org.pegbar.studio.storyboard;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.commands.storyboard.CutCommand;
import org.pegbar.commands.storyboard.DissolveCommand;
import org.pegbar.commands.storyboard.FadeToBlackCommand;
import org.pegbar.commands.storyboard.SetPanelCommand;
import org.pegbar.commands.storyboard.WipeCommand;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Panel;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Transition;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.units.Span;

/** The current panel's name, caption, duration, opening and close. */
final class PanelControls extends JPanel {
    private final Desk desk;
    private final JTextArea caption = new JTextArea(2, 10);
    private final Watched<Integer> frames = new Watched<>(1);
    private final Watched<Integer> opens = new Watched<>(12);
    private final Watched<Transition.Kind> kind = new Watched<>(Transition.Kind.CUT);
    private final Watched<Integer> fades = new Watched<>(0);
    private final JTextField name = new JTextField();
    private final NumberBar opensBar;
    private final JButton angle;
    private boolean following;

    PanelControls(Desk desk, WipeTool wipe) {
        super(new BorderLayout());
        this.desk = desk;
        angle = Widgets.button("Drag the wipe's angle", wipe::take);
        opensBar = frames("Over", opens, 1, 240).whenFinished(this::open);
        name.setName("Scene name");
        name.setToolTipText("The scene's name");
        Widgets.onTyping(name, this::renamed);
        name.addActionListener(_ -> desk.easel().component().requestFocusInWindow());
        Widgets.onLeaving(name, this::showText);
        caption.setName("Caption");
        caption.setLineWrap(true);
        caption.setWrapStyleWord(true);
        Widgets.onTyping(caption, this::typed);
        kind.watch(this::open);
        add(Widgets.column(
                Widgets.heading("Name and caption"),
                name,
                new JScrollPane(caption),
                frames("Lasts", frames, 1, 2400)
                        .whenFinished(() -> set(Optional.of(Span.ofFrames(frames.get())), Optional.empty())),
                Widgets.heading("Opens with"),
                Widgets.segments(List.of(Transition.Kind.values()), Widgets::title, kind),
                opensBar,
                angle,
                Widgets.heading("Closes with"),
                frames("A fade to black", fades, 0, 240).whenFinished(this::fadeOut),
                Widgets.button(
                        "Show this frame on the panel",
                        () -> set(Optional.empty(), Optional.of(desk.frame().get()))),
                Widgets.button(StoryboardFeature.ANIMATE, () -> desk.run(desk.action(StoryboardFeature.ANIMATE)))));
        desk.editor().watch(this::follow);
        follow();
    }

    private NumberBar frames(String label, Watched<Integer> value, int least, int most) {
        return NumberBar.frames(label, value, least, most, () -> desk.scene().rate());
    }

    private void follow() {
        following = true;
        Panel panel = desk.scene().panel();
        if (!caption.getText().replace("\\n", "\n").equals(panel.caption())
                || !name.getText().strip().equals(desk.scene().name())) {
            // A document may not be changed while it is telling of a change.
            SwingUtilities.invokeLater(this::showText);
        }
        frames.set(desk.project().sceneLength());
        kind.set(panel.opening().kind());
        opens.set((int) WipeTool.lasting(desk).amount());
        fades.set(panel.fadeOut().orElse(0));
        opensBar.setVisible(kind.get() != Transition.Kind.CUT);
        angle.setVisible(kind.get() == Transition.Kind.WIPE);
        following = false;
    }

    private void renamed() {
        String typed = name.getText().strip();
        // A name may pass through another scene's, or through nothing, while it is typed.
        boolean free = !typed.isEmpty()
                && Names.find(typed, desk.project().scenes(), Scene::name)
                        .filter(scene -> scene != desk.scene())
                        .isEmpty();
        name.putClientProperty(FlatClientProperties.OUTLINE, free ? null : FlatClientProperties.OUTLINE_ERROR);
        if (free && !following) {
            desk.attempt(() -> desk.editor()
                    .performWithin(
                            "name of " + desk.project().current(), "Rename the scene", SettingsCommand.ofName(typed)));
        }
    }

    private void fadeOut() {
        int wanted = Math.min(fades.get(), desk.project().sceneLength());
        if (wanted != desk.scene().panel().fadeOut().orElse(0)) {
            desk.perform(new FadeToBlackCommand(Span.ofFrames(wanted)));
        }
    }

    private void showText() {
        following = true;
        name.setText(desk.scene().name());
        caption.setText(desk.scene().panel().caption());
        following = false;
    }

    private void typed() {
        String scene = desk.scene().name();
        if (!following) {
            desk.attempt(() -> desk.editor()
                    .performWithin(
                            "caption of " + scene, "Caption", SetPanelCommand.caption(scene, caption.getText())));
        }
    }

    private void set(Optional<Span> lasting, Optional<Integer> keyFrame) {
        desk.perform(new SetPanelCommand(Optional.empty(), Optional.empty(), lasting, keyFrame));
    }

    private void open() {
        if (following) {
            return;
        }
        Transition old = desk.scene().panel().opening();
        Span lasting = Span.ofFrames(Math.min(opens.get(), desk.project().sceneLength()));
        desk.perform(
                switch (kind.get()) {
                    case CUT -> new CutCommand();
                    case WIPE -> new WipeCommand(lasting, old.degrees(), old.softPx());
                    case DISSOLVE -> new DissolveCommand(lasting);
                });
    }
}
