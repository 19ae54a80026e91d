package org.pegbar.studio.widget;

import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import org.pegbar.commands.edit.Job;

/** A job's name and progress, and a button that cancels it. */
public final class JobBar {
    private static final int STEPS = 1000;
    private static final int TICK_MS = 100;

    private JobBar() {}

    public static JPanel of(Job<?> job) {
        JProgressBar bar = new JProgressBar(0, STEPS);
        Timer ticker = new Timer(TICK_MS, _ -> {
            bar.setIndeterminate(job.share().isEmpty());
            bar.setValue((int) (STEPS * job.share().orElse(0)));
        });
        bar.addHierarchyListener(_ -> {
            if (bar.isDisplayable()) {
                ticker.start();
            } else {
                ticker.stop();
            }
        });
        JButton cancel = Widgets.iconButton("close", "Cancel " + job.title(), job::cancel);
        cancel.setMargin(new Insets(1, 1, 1, 1));
        return Widgets.row(Widgets.label(job.title()), bar, cancel);
    }
}
