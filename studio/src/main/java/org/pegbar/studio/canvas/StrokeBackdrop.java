package org.pegbar.studio.canvas;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.pegbar.cel.Affine;
import org.pegbar.cel.compose.Kept;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.Project;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Layer;

/**
 * Keeps all that does not change during a stroke as it looks on the screen: the other layers and the onion skins. It
 * pays only while the view stays still, and holds for one project, frame and view.
 */
final class StrokeBackdrop {
    private final Map<Shown, Plan> layers = new ConcurrentHashMap<>();

    private final boolean drafts;
    private final Predicate<Layer> steady;

    /** For a project as it is. */
    StrokeBackdrop() {
        this(false, _ -> true);
    }

    private StrokeBackdrop(boolean drafts, Predicate<Layer> steady) {
        this.drafts = drafts;
        this.steady = steady;
    }

    /** For a project as it is shown. What a preview has changed is outdated by the next step of its drag, and so is not kept. */
    static StrokeBackdrop of(Project shown, Project real) {
        boolean sameColours = shown.library().palettes().equals(real.library().palettes());
        return shown == real
                ? new StrokeBackdrop()
                : new StrokeBackdrop(
                        true,
                        layer -> sameColours
                                && real.scene().findLayer(layer.name()).equals(Optional.of(layer)));
    }

    /** Whether the project is only a preview. */
    boolean drafts() {
        return drafts;
    }

    /** Under a group's effects, a layer is drawn in other pixels than the screen's. */
    private record Shown(String layer, Affine toScreen) {}

    /** A dresser that gives the same pixels as another. */
    Viewing.Dresser around(Viewing.Dresser dresser, String currentLayer) {
        return (layer, toScreen, plan) -> {
            Plan own = layer.name().equals(currentLayer) || !steady.test(layer)
                    ? plan
                    : layers.computeIfAbsent(new Shown(layer.name(), toScreen), _ -> new Kept(plan));
            Plan dressed = dresser.dress(layer, toScreen, own);
            return dressed != own && dressed instanceof Pile(List<Level> levels)
                    ? new Pile(levels.stream()
                            .map(level -> level.plan() == own ? level : kept(level))
                            .toList())
                    : dressed;
        };
    }

    private static Level kept(Level level) {
        return new Level(new Kept(level.plan()), level.blend(), level.opacity(), level.clipped(), level.linear());
    }
}
