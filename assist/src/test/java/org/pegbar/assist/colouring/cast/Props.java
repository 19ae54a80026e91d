package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** Things that are not people: boxes, balls, drops and puffs that tumble, squash, change their shapes, and come and go. */
final class Props {
    private Props() {}

    static void draw(Wardrobe wardrobe, int count) {
        for (int prop = 0; prop < count; prop++) {
            Moment acting = wardrobe.acting;
            double size = wardrobe.between(0.3, 1.8);
            double fluid = wardrobe.chance(0.5) ? wardrobe.between(0.1, 0.7) : 0;
            int corners = wardrobe.count(4, 10);
            Affine place = Affine.scale(size, size * wardrobe.between(0.5, 1.5))
                    .then(Affine.turn(90 * acting.wave(wardrobe.channel())))
                    .then(Affine.shift(7 * acting.wave(wardrobe.channel()), 2 + 4 * acting.wave(wardrobe.channel())));
            List<Point> outline = new ArrayList<>();
            for (int i = 0; i < corners; i++) {
                outline.add(place.apply(
                        Point.heading(360.0 * i / corners).times(1 + fluid * acting.wave(wardrobe.channel()))));
            }
            double soft = fluid > 0 ? 0.25 : wardrobe.between(0.02, 0.25);
            Piece piece = wardrobe.dress(
                    wardrobe.add(
                            Shapes.rounded(Shapes.rounded(outline, soft), 0.25),
                            wardrobe.between(-4, 4),
                            wardrobe.paint()),
                    1);
            for (int patches = wardrobe.count(0, 2); patches > 0; patches--) {
                List<Point> spot = Shapes.oval(
                        new Point(wardrobe.between(-1, 1), wardrobe.between(-1, 1)),
                        wardrobe.between(0.2, 1),
                        wardrobe.between(0.2, 0.6),
                        0);
                wardrobe.patch(piece, spot.stream().map(place::apply).toList(), wardrobe.paint());
            }
            int presence = wardrobe.channel();
            if (wardrobe.chance(0.6) && acting.wave(presence) < acting.fixed(presence) / 4) {
                wardrobe.pieces.removeLast();
            }
        }
    }
}
