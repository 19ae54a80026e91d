package org.pegbar.studio.shell;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Size;
import org.pegbar.commands.edit.Job;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.widget.JobBar;
import org.pegbar.studio.widget.Widgets;

/** The current tool's hint, the progress of jobs, and how the view lies. */
final class StatusBar extends JPanel {

    private final Desk desk;
    private final JLabel hint = Widgets.faint("");
    private final JLabel trouble = Widgets.styled(Widgets.label(""), "foreground: $Pegbar.danger");
    private final JLabel view = Widgets.faint("");
    private final JPanel jobs = Widgets.row();
    private List<Job<?>> listed = List.of();

    StatusBar(Desk desk) {
        super(new MigLayout("insets 0 12 0 12, gap 16", "[0:0,grow,fill][][][260,fill]", "[26!]"));
        this.desk = desk;
        setBorder(Widgets.rule(1, 0, 0, 0));
        view.setHorizontalAlignment(JLabel.TRAILING);
        add(hint, "wmin 0");
        Stream.of(trouble, jobs, view).forEach(this::add);
        desk.watch(this::refresh);

        refresh();
    }

    private void refresh() {
        boolean onCanvas = desk.all(Workspace.class).stream()
                .noneMatch(workspace -> workspace.name().equals(desk.workspace().get())
                        && workspace.centre().isPresent());
        hint.setText(desk.tool().get().filter(_ -> onCanvas).map(Tool::hint).orElse(""));
        trouble.setText(desk.editor()
                .trouble()
                .map(why -> "Your latest work is not safe on disk: " + why)
                .orElse(""));
        long degrees = Math.round(desk.viewport().get().degrees());
        Size size = desk.scene().field().size();
        view.setText(size.width() + " × " + size.height() + "   "
                + Numbers.format(Math.rint(desk.scene().rate().perSecond() * 1000) / 1000) + " fps"
                + (onCanvas
                        ? "   " + Math.round(100 * ViewFeature.trueZoom(desk)) + "%"
                                + (degrees == 0 ? "" : "   " + degrees + "°")
                        : ""));
        if (!listed.equals(desk.editor().jobs())) {
            listed = desk.editor().jobs();
            jobs.removeAll();
            listed.forEach(job -> jobs.add(JobBar.of(job)));
            revalidate();
            repaint();
        }
    }
}
