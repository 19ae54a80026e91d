package org.pegbar.studio.widget;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.film.library.Library;
import org.pegbar.film.render.Panels;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/** The small picture of a scene, and the words under it, on a card. */
public final class ScenePicture {
    /** Hashing layers reads every exposure, which takes a long scene longer than painting the whole window. */
    private record SameLayers(List<Layer> layers) {
        @Override
        public int hashCode() {
            return layers.stream().map(Layer::name).toList().hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SameLayers same && layers.equals(same.layers);
        }
    }

    private ScenePicture() {}

    /** Draws a scene's key frame as large as fits in the middle of an area. */
    public static void paint(
            Graphics2D graphics, Rectangle area, Component asker, Thumbnails thumbnails, Scene scene, Library library) {
        Box box = Thumbnails.fit(scene.field().size().box(), new Size(area.width, area.height))
                .apply(scene.field().size().box());
        graphics.setColor(Theme.well());
        graphics.fill(area);
        Object subject = List.of(
                scene.field(),
                new SameLayers(scene.layers()),
                scene.rig(),
                scene.panel().keyFrame(),
                library);
        // Any stroke changes the library, and must not blank every panel of the storyboard.
        thumbnails.paintInPlaceOf(
                scene.name(),
                graphics,
                new Rectangle(area.x + box.left(), area.y + box.top(), box.width(), box.height()),
                asker,
                subject,
                size -> Panels.picture(scene, library, size));
    }
}
