package org.pegbar.studio.widget;

import java.awt.Component;
import java.awt.GraphicsConfiguration;
import org.pegbar.cel.Size;

/** Measures components in the screen's own pixels, of which a dense screen has several to each of Swing's. */
public final class ScreenPixels {
    private ScreenPixels() {}

    /** The screen's pixels to one of a component's; 1 for a component that is on no screen. */
    public static double scale(Component component) {
        GraphicsConfiguration screen = component.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    /** The size of a picture that covers a component. */
    public static Size of(Component component) {
        return of(component, scale(component));
    }

    static Size of(Component component, double scale) {
        return new Size(Math.max(1, (int) Math.ceil(component.getWidth() * scale)), Math.max(1, (int)
                Math.ceil(component.getHeight() * scale)));
    }
}
