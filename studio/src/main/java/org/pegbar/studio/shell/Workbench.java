package org.pegbar.studio.shell;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.storyboard.SceneButton;
import org.pegbar.studio.widget.Widgets;

/** Fills a window with one desk and everything that its features have added. */
public final class Workbench {
    private static final List<String> ORDER =
            List.of(Workspace.DRAW, Workspace.TIME, Workspace.ACT, Workspace.STORYBOARD);

    private final Keyboard keyboard;
    private final Docks docks;

    public Workbench(Desk desk, JRootPane window) {
        List<Workspace> workspaces = desk.registry().all(Workspace.class).stream()
                .sorted(Comparator.comparingInt(each -> Math.floorMod(ORDER.indexOf(each.id()), ORDER.size() + 1)))
                .toList();
        for (Workspace workspace : workspaces) {
            desk.registry()
                    .add(UserAction.of(
                                    workspace.id() + "-workspace",
                                    "Window",
                                    workspace.name() + " workspace",
                                    () -> desk.focus().workspace().set(workspace.id()))
                            .withKeys("alt " + (workspaces.indexOf(workspace) + 1))
                            .tickedWhen(() -> desk.focus().workspace().get().equals(workspace.id())));
        }
        keepToolsByWorkspace(desk);
        keyboard = new Keyboard(
                desk.kit(),
                desk.viewer(),
                desk.registry(),
                desk.notices(),
                desk.state(),
                ViewFeature.canvasInput(desk),
                window);
        JPanel content = new JPanel(new BorderLayout());
        docks = new Docks(
                desk.focus(),
                desk.registry(),
                desk.preferences(),
                new CanvasArea(desk.kit(), desk.viewer(), desk.registry()));
        content.add(docks);
        content.add(
                new StatusBar(desk.document(), desk.focus(), desk.kit(), desk.viewer(), desk.registry(), desk.state()),
                BorderLayout.SOUTH);
        Menus menus = new Menus(desk.registry());
        List<String> ids = workspaces.stream().map(Workspace::id).toList();
        JPanel right = Widgets.panel("insets 2 0 2 6, gap 8, alignx right, aligny center");
        right.add(new SceneButton(desk.document(), desk.focus(), desk.registry()), "gapright 12");
        right.add(Widgets.segments(
                ids, id -> workspaces.get(ids.indexOf(id)).name(), desk.focus().workspace()));
        right.add(ActionButtons.button(desk.registry(), "search-commands"));
        right.setAlignmentY(Component.CENTER_ALIGNMENT);
        menus.add(right);
        window.setJMenuBar(menus);
        window.setContentPane(content);
        window.revalidate();
    }

    /** Coming back from acting or timing to draw, the user expects the brush that was put down there. */
    private static void keepToolsByWorkspace(Desk desk) {
        Optional<Tool> first = desk.registry().all(Tool.class).stream().findFirst();
        Map<String, Optional<Tool>> inHand = new HashMap<>();
        for (Workspace workspace : desk.registry().all(Workspace.class)) {
            workspace
                    .tool()
                    .ifPresent(id -> inHand.put(
                            workspace.id(),
                            desk.registry().all(Tool.class).stream()
                                    .filter(tool -> tool.id().equals(id))
                                    .findFirst()));
        }
        desk.kit()
                .tool()
                .watch(() -> desk.kit()
                        .tool()
                        .get()
                        .filter(desk.registry().all(Tool.class)::contains)
                        .ifPresent(tool -> inHand.put(desk.focus().workspace().get(), Optional.of(tool))));
        desk.focus()
                .workspace()
                .watch(() -> desk.kit()
                        .tool()
                        .set(inHand.getOrDefault(desk.focus().workspace().get(), first)));
        desk.kit().tool().set(first);
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    /** Whether all the panes of the current workspace are in their places. */
    public boolean isArranged() {
        return docks.isFilled();
    }
}
