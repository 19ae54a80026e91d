package org.pegbar.film.puppet;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.select.ColourChange;
import org.pegbar.puppet.Puppet;
import org.pegbar.timing.Refusal;

/** Changes a puppet's colours. A character looks the same throughout a film, so the change reaches its other scenes too. */
public final class Costume {
    /** A click takes the commonest colour this near, in the drawing's pixels, and so never the blend at a line's edge. */
    private static final int PICK_PX = 3;

    private Costume() {}

    /** The colour that a puppet is painted at a point of its layer on a frame, before any effect. */
    public static Colour colourAt(Project project, String layer, int frame, Point onLayer) {
        Cel cel = project.cel(layer, frame);
        Point at = cel.onPlanes(onLayer);
        Box near =
                Box.of((int) Math.floor(at.x()), (int) Math.floor(at.y()), 1, 1).grown(PICK_PX);
        int[] ink = cel.ink().read(near).pixels();
        int[] paint = cel.paint().read(near).pixels();
        Swatches swatches = project.library().swatches();
        int commonest = Tally.commonest(IntStream.range(0, ink.length)
                .map(i -> Pixels.over(swatches.resolve(ink[i]), swatches.resolve(paint[i])))
                .filter(pixel -> Pixels.alpha(pixel) == 255)
                .toArray());
        if (commonest == 0) {
            throw new Refusal("click on the puppet, where it has the colour to change");
        }
        return Colour.ofPixel(commonest);
    }

    /** The project with a puppet of the current scene recoloured, in all its parts, swaps and views. */
    public static Project recoloured(Project project, String layer, ColourChange change) {
        PuppetLayer wearer = PuppetLayer.named(project, layer);
        Puppet before = wearer.role().puppet();
        return wearer.repaint(before.withCels(change::of, before.offcuts()));
    }

    /** The numbers of the scenes, from 0, in which a layer of this name is a puppet with the same body as in the current one. */
    public static List<Integer> scenesWith(Project project, String layer) {
        List<Plane> body = body(PuppetLayer.named(project, layer));
        return IntStream.range(0, project.scenes().size())
                .filter(scene -> project.scenes()
                        .get(scene)
                        .findLayer(layer)
                        .flatMap(found -> PuppetLayer.find(project, found))
                        .filter(other -> body(other).equals(body))
                        .isPresent())
                .boxed()
                .toList();
    }

    /** Its largest part, whose pixels stay the same wherever it stands and whatever props it is given. */
    private static List<Plane> body(PuppetLayer layer) {
        Cel largest = layer.role().puppet().parts().stream()
                .filter(part -> !part.isProp())
                .map(part -> part.variants().getFirst().cel())
                .max(Comparator.comparingLong(
                        cel -> (long) cel.bounds().width() * cel.bounds().height()))
                .orElseThrow();
        return List.of(largest.ink(), largest.paint());
    }
}
