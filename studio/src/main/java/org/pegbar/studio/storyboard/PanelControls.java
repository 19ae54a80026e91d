package org.pegbar.studio.storyboard;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.pegbar.commands.storyboard.CutCommand;
import org.pegbar.commands.storyboard.DissolveCommand;
import org.pegbar.commands.storyboard.SetPanelCommand;
import org.pegbar.commands.storyboard.WipeCommand;
import org.pegbar.film.scene.Panel;
import org.pegbar.film.scene.Transition;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.units.Span;

/** The current panel's caption, duration and opening. */
final class PanelControls extends JPanel {
    private final Desk desk;
    private final JTextArea caption = new JTextArea(3, 10);
    private final Watched<Integer> frames = new Watched<>(1);
    private final Watched<Integer> opens = new Watched<>(12);
    private final Watched<Transition.Kind> kind = new Watched<>(Transition.Kind.CUT);
    private final NumberBar opensBar =
            NumberBar.whole("Over", opens, 1, 240).unit(" frames").fineAtFirst().whenFinished(this::open);
    private final JButton angle;
    private boolean following;

    PanelControls(Desk desk, WipeTool wipe) {
        super(new BorderLayout());
        this.desk = desk;
        angle = Widgets.button("Drag the wipe's angle", wipe::take);
        caption.setName("Caption");
        caption.setLineWrap(true);
        caption.setWrapStyleWord(true);
        Widgets.onTyping(caption, this::typed);
        kind.watch(this::open);
        add(Widgets.column(
                Widgets.heading("Caption"),
                new JScrollPane(caption),
                NumberBar.whole("Lasts", frames, 1, 2400)
                        .unit(" frames")
                        .fineAtFirst()
                        .whenFinished(() -> set(Optional.of(Span.ofFrames(frames.get())), Optional.empty())),
                Widgets.heading("Opens with"),
                Widgets.segments(List.of(Transition.Kind.values()), Widgets::title, kind),
                opensBar,
                angle,
                Widgets.button(
                        "Show this frame on the panel",
                        () -> set(Optional.empty(), Optional.of(desk.frame().get()))),
                Widgets.button(StoryboardFeature.ANIMATE, () -> desk.run(desk.action(StoryboardFeature.ANIMATE)))));
        desk.editor().watch(this::follow);
        follow();
    }

    private void follow() {
        following = true;
        Panel panel = desk.scene().panel();
        if (!caption.getText().replace("\\n", "\n").equals(panel.caption())) {
            // A document may not be changed while it is telling of a change.
            SwingUtilities.invokeLater(this::showCaption);
        }
        frames.set(desk.project().sceneLength());
        kind.set(panel.opening().kind());
        opens.set((int) WipeTool.lasting(desk).amount());
        opensBar.setVisible(kind.get() != Transition.Kind.CUT);
        angle.setVisible(kind.get() == Transition.Kind.WIPE);
        following = false;
    }

    private void showCaption() {
        following = true;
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
