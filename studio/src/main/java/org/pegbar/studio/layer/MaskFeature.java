package org.pegbar.studio.layer;

import java.awt.BasicStroke;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.commands.layer.MaskCommand;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;

/** Puts painting on a layer's mask on a desk. */
public final class MaskFeature {
    static final String MENU = "Layer/Mask";

    private MaskFeature() {}

    public static void install(Desk desk) {
        Focus focus = desk.focus();
        BooleanSupplier hasLayer = () -> focus.layer().isPresent();
        desk.registry()
                .add(
                        UserAction.toggle("paint-on-the-mask", MENU, "Paint on the mask", focus.onMask())
                                .withKeys("alt M")
                                .startingGroup()
                                .enabledWhen(hasLayer),
                        UserAction.of(
                                        "mask-all",
                                        MENU,
                                        "Hide all with the mask",
                                        () -> plain(desk, MaskCommand.Showing.NOTHING))
                                .enabledWhen(hasLayer),
                        UserAction.of(
                                        "mask-nothing",
                                        MENU,
                                        "Show all through the mask",
                                        () -> plain(desk, MaskCommand.Showing.ALL))
                                .enabledWhen(hasLayer),
                        UserAction.of(
                                        "key-the-mask",
                                        MENU,
                                        "Change the mask from this frame",
                                        () -> paintAfter(desk, Optional.empty(), true))
                                .withKeys("alt shift M")
                                .enabledWhen(hasLayer));
        Overlay reminder = graphics -> {
            if (focus.onMask().get() && !focus.playing().get()) {
                JComponent canvas = desk.viewer().easel().component();
                graphics.setColor(Theme.accent());
                graphics.setStroke(new BasicStroke(3));
                graphics.drawRect(1, 1, canvas.getWidth() - 3, canvas.getHeight() - 3);
                Painting.tag(
                        graphics,
                        "On the mask of " + focus.layerName().get() + ": erase to hide, draw to show",
                        new Point(canvas.getWidth() / 2.0, 18));
            }
        };
        desk.registry().add(reminder);
    }

    /** A mask that has keys keeps them, and gets one more. */
    private static void plain(Desk desk, MaskCommand.Showing showing) {
        paintAfter(
                desk,
                Optional.of(showing),
                desk.focus()
                        .layer()
                        .filter(layer -> new LayerMask(layer).changes())
                        .isPresent());
    }

    private static void paintAfter(Desk desk, Optional<MaskCommand.Showing> showing, boolean key) {
        Focus focus = desk.focus();
        if (desk.document()
                .perform(MaskCommand.of(focus.layerName().get(), focus.frame().get(), showing, key))) {
            focus.onMask().set(true);
        }
    }
}
