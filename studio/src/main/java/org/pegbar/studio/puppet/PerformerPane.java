package org.pegbar.studio.puppet;

import java.awt.Insets;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import org.pegbar.io.ffmpeg.CameraDevice;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The performer's view, over the choice of who performs and the record button. */
final class PerformerPane {
    private PerformerPane() {}

    static JComponent of(
            Document document,
            Focus focus,
            Registry registry,
            WindowState state,
            PuppetInHand puppetInHand,
            Live live,
            Recorder recorder) {
        JTextArea trouble = Widgets.paragraph("");
        JButton record = Widgets.mainButton("Record", () -> registry.run(registry.action(ActFeature.RECORD)));
        JButton more = Widgets.iconButton("dots-vertical", "Camera settings", () -> {});
        more.addActionListener(_ -> document.start(
                "Find cameras",
                (_, _) -> CameraDevice.all(),
                found -> settings(registry, live, found).show(more, 0, more.getHeight())));
        PerformerView view = new PerformerView(focus, state, puppetInHand, live);
        JPanel passes = Widgets.segments(List.of(Live.LivePass.values()), Live.LivePass::title, live.pass());
        passes.setName("Pass");
        List.of(passes.getComponents()).forEach(pass -> ((AbstractButton) pass).setMargin(new Insets(3, 6, 3, 6)));
        Runnable refresh = () -> {
            List.of(passes.getComponents()).forEach(pass -> pass.setEnabled(!recorder.isRolling()));
            record.setText(recorder.isRolling() ? "Stop" : "Record");
            record.setEnabled(puppetInHand.hasPuppet());
            String cause = live.trouble().map(Widgets::capitalised).orElse("");
            trouble.setVisible(!cause.isEmpty());
            view.setVisible(cause.isEmpty());
            if (!trouble.getText().equals(cause)) {
                trouble.setText(cause);
            }
        };
        state.watch(refresh);
        refresh.run();
        JComboBox<String> sources = Widgets.choice(List.of(Live.Source.values()), Live.Source::title, live.source());
        sources.setName("Performer");
        JPanel pane = Widgets.panel("insets 6 10 6 10, gap 3 6, fill, hidemode 3");
        pane.add(view, "span, grow, push, wmin 0, hmin 60, wrap");
        pane.add(trouble, "span, grow, push, wmin 0, hmin 60, wrap");
        pane.add(passes, "span, split 3, growx, pushx, wmin 60");
        pane.add(ActionButtons.button(registry, LiveFeature.RESET_FACE));
        pane.add(ActionButtons.button(registry, LiveFeature.STAGE), "wrap");
        pane.add(sources, "growx, pushx, wmin 60");
        pane.add(ActionButtons.button(registry, ActFeature.MIRROR));
        pane.add(ActionButtons.button(registry, ActFeature.MICROPHONE));
        pane.add(more);
        pane.add(record, "w 76!");
        return pane;
    }

    private static JPopupMenu settings(Registry registry, Live live, List<CameraDevice> cameras) {
        JPopupMenu menu = ActionButtons.popup(
                registry, ActFeature.SEATED, ActFeature.KEEP_PICTURES, VmcActions.LISTEN, VmcActions.SEND, "");
        Watched<String> chosen = live.camera();
        for (CameraDevice camera : cameras) {
            boolean first = camera == cameras.getFirst();
            JCheckBoxMenuItem item =
                    new JCheckBoxMenuItem(camera.name(), chosen.get().equals(first ? "" : camera.id()));
            item.addActionListener(_ -> chosen.set(first ? "" : camera.id()));
            menu.add(item);
        }
        if (cameras.isEmpty()) {
            chosen.set("");
            menu.add("No camera was found").setEnabled(false);
        }
        return menu;
    }
}
