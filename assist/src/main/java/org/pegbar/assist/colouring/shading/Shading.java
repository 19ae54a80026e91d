package org.pegbar.assist.colouring.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.fill.Areas;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;

/**
 * All that a drawing has besides a flat paint in each area.
 *
 * @param paints that paint, by part
 * @param textures by part
 */
public record Shading(List<PartSummary> parts, int[] paints, List<Shade> shades, Map<Integer, AreaTexture> textures) {
    /** A drawing whose shading is known, as the known drawing of a link. */
    public record Donor(Shading shading, Link link) {}

    /** With none. */
    public static Shading flat(List<PartSummary> parts, int[] paints) {
        return new Shading(parts, paints, List.of(), Map.of());
    }

    /** What a painted picture, of the size of the drawing's window, has over these flat paints. */
    public Shading foundIn(Raster painted, Areas areas, double spanPx) {
        Map<Integer, AreaTexture> found = TextureFinder.of(areas, parts, painted);
        int[] paintOfArea = new int[areas.last() + 1];
        BitSet plain = new BitSet();
        for (int part = 0; part < paints.length; part++) {
            paintOfArea[parts.get(part).area()] = paints[part];
            plain.set(parts.get(part).area(), !parts.get(part).outside() && !found.containsKey(part));
        }
        return new Shading(parts, paints, ShadeFinder.of(areas, plain, paintOfArea, painted, spanPx), found);
    }

    /** With the shading of other drawings moved on to these flat paints. Each paint's comes from the first that has that paint. */
    public Shading takenFrom(List<Donor> donors) {
        List<Shade> moved = new ArrayList<>();
        Map<Integer, AreaTexture> carried = new TreeMap<>();
        Arrays.stream(paints)
                .distinct()
                .forEach(paint -> donors.stream()
                        .filter(donor -> Arrays.stream(donor.shading().paints).anyMatch(theirs -> theirs == paint))
                        .findFirst()
                        .ifPresent(donor -> take(donor, paint, moved, carried)));
        return new Shading(parts, paints, moved, carried);
    }

    private void take(Donor donor, int paint, List<Shade> moved, Map<Integer, AreaTexture> carried) {
        Shading known = donor.shading();
        for (Shade shade : known.shades) {
            if (shade.base() == paint) {
                moved.add(shade.moved(
                        donor.link().flow().within(from -> known.paints[from] == paint, to -> paints[to] == paint)));
            }
        }
        for (int part = 0; part < paints.length && !known.textures.isEmpty(); part++) {
            if (paints[part] == paint) {
                int source = source(donor, part);
                AreaTexture texture = known.textures.get(source);
                if (texture != null) {
                    carried.put(part, texture.moved(move(donor, source, part)));
                }
            }
        }
    }

    /** The donor's likeliest part of the same paint, or else its largest. */
    private int source(Donor donor, int part) {
        int[] theirs = donor.shading().paints;
        return donor.link().pairings().get(part).stream()
                .filter(pairing -> theirs[pairing.known()] == paints[part])
                .max(Comparator.comparingDouble(Link.Pairing::chance))
                .map(Link.Pairing::known)
                .orElseGet(() -> IntStream.range(0, theirs.length)
                        .filter(other -> theirs[other] == paints[part])
                        .findFirst()
                        .orElseThrow());
    }

    /** A background stays where it is, whatever moves over it. */
    private Affine move(Donor donor, int source, int part) {
        PartSummary before = donor.shading().parts.get(source);
        return before.outside()
                ? Affine.IDENTITY
                : donor.link()
                        .flow()
                        .fit(source, part)
                        .orElseGet(() -> Affine.shift(parts.get(part).middle().minus(before.middle())));
    }
}
