package org.pegbar.studio.time;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.chart.Move;

/** The settings of the move that is being planned, and what can be made of it. */
final class MovePane {
    static final String ID = "move";

    private MovePane() {}

    static JComponent of(Notices notices, WindowState state, Draft draft) {
        JComponent byGravity = Widgets.checkBox("Time it by gravity", draft.byGravity);
        JComponent gravity = GravityChoice.of(draft.gravity);
        JComponent frames =
                NumberBar.whole("Time", draft.frames, 1, 240).unit(" frames").fineAtFirst();
        JComponent keep = NumberBar.percent("Height kept", draft.keep, 0.95);
        JComponent swingKept = NumberBar.percent("Swing kept", draft.keep, 0.95);
        JComponent air = new NumberBar("Air drag: top speed", draft.airSpeed, 0, 30)
                .unit(" m/s")
                .fineAtFirst();
        air.setToolTipText("The speed at which the fall levels out; 0 for no air");
        frames.setToolTipText(
                "For a bounce, the time of its first fall; otherwise of the move, or of one swing or step");
        JTextArea summary = Widgets.paragraph("");
        JButton guide = Widgets.button("Keep as guide", () -> notices.attempt(draft::keepAsGuide));
        JButton animate = Widgets.mainButton("Animate layer", () -> notices.attempt(draft::animate));
        guide.setToolTipText("Leave the chart on a tracing layer, to draw over");
        animate.setToolTipText("Put the move on the current layer's peg, from this frame");
        JPanel panel = Widgets.column(
                summary,
                Widgets.row(byGravity, gravity),
                frames,
                keep,
                swingKept,
                air,
                NumberBar.percent("Squash and stretch", draft.elastic, 1),
                Widgets.row(guide, animate));
        Runnable refresh = () -> {
            boolean falls = draft.move.get().falls();
            boolean laid = draft.layout().isPresent();
            byGravity.setVisible(falls && draft.hasScale());
            gravity.setVisible(draft.isTimedByGravity());
            frames.setVisible(!draft.isTimedByGravity());
            keep.setVisible(draft.move.get() == Move.BOUNCE);
            swingKept.setVisible(draft.move.get() == Move.SETTLE);
            air.setVisible(draft.takesDrag());
            guide.setEnabled(laid);
            animate.setEnabled(laid && draft.subject().isPresent());
            String text =
                    draft.summary() + (falls && !draft.hasScale() ? ". Measure something to time it by gravity." : ".");
            if (!text.equals(summary.getText())) {
                summary.setText(text);
            }
        };
        state.watch(refresh);
        refresh.run();
        return Widgets.scrolling(panel);
    }
}
