package org.pegbar.studio.desk;

import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;

/**
 * An arrangement of the window for one kind of work. Panes say which workspaces they belong to.
 *
 * @param id what panes, the focus and the user's saved layout know it by
 * @param tool the id of the tool that is in hand when it is first turned to, if that is not the first of all
 * @param centre makes what takes the place of the canvas and its tools, when it is first shown
 */
public record Workspace(String id, String name, Optional<String> tool, Optional<Supplier<JComponent>> centre)
        implements Contribution {
    public static final String DRAW = "draw";
    public static final String TIME = "time";
    public static final String ACT = "act";
    public static final String STORYBOARD = "storyboard";

    public static Workspace aroundCanvas(String id, String name) {
        return new Workspace(id, name, Optional.empty(), Optional.empty());
    }

    public Workspace startingWith(Tool first) {
        return new Workspace(id, name, Optional.of(first.id()), centre);
    }
}
