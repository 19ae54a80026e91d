package org.pegbar.assist.colouring;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.pegbar.assist.colouring.shading.AreaTexture;
import org.pegbar.assist.colouring.shading.Shade;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.Stencil;
import org.pegbar.assist.region.Loops;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.tile.Plane;

/**
 * The paint found for a drawing.
 *
 * @param paints the pixel value of each area, by its number; 0 leaves it bare
 * @param textures by the numbers of their areas
 */
public record Colouring(Linework linework, int[] paints, List<Shade> shades, Map<Integer, AreaTexture> textures) {
    /** A plane with this paint on it, running under the lines. */
    public Plane plane() {
        Map<Integer, Stencil> coats = new LinkedHashMap<>();
        Arrays.stream(paints).filter(paint -> paint != 0).forEach(paint -> coats.computeIfAbsent(paint, this::stencil));
        Map<Integer, Stencil> shading = new LinkedHashMap<>();
        for (Shade shade : shades) {
            Mask base = Objects.requireNonNullElseGet(coats.get(shade.base()), () -> stencil(shade.base()))
                    .mask();
            Stencil patch = linework.stencil(base.and(Loops.inside(shade.loops(), base.width(), base.height())));
            shading.merge(shade.paint(), patch, Stencil::or);
        }
        Plane plane = Stencil.paint(Stencil.paint(Plane.EMPTY, coats), shading);
        for (Map.Entry<Integer, AreaTexture> texture : textures.entrySet()) {
            plane = linework.stencil(area -> area == texture.getKey()).draw(plane, texture.getValue()::at);
        }
        return plane;
    }

    /** With every other paint left out. */
    public Colouring only(int paint) {
        Map<Integer, AreaTexture> own = new TreeMap<>(textures);
        own.keySet().removeIf(area -> paints[area] != paint);
        return new Colouring(
                linework,
                Arrays.stream(paints).map(each -> each == paint ? paint : 0).toArray(),
                shades.stream().filter(shade -> shade.base() == paint).toList(),
                own);
    }

    private Stencil stencil(int paint) {
        return linework.stencil(area ->
                paints[area] == paint && !(paint == 0 && linework.areas().isOutside(area)));
    }
}
