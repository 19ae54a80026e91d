package org.pegbar.puppet.face;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetFace;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.timing.Refusal;

/** Gives a puppet whose face is part of a larger drawing eyes and a mouth that move, made of the ones that are drawn. */
public final class DrawnFace {
    /** The name of a feature's drawing as it was lifted, by which it is known when it must go back. */
    private static final String LIFTED = "drawn at rest";

    /** The drawing is searched at no more than this size. */
    private static final double SEARCHED_PX = 900;

    private DrawnFace() {}

    /** The puppet with its face found, if it has no features yet and plainly shows some; otherwise as it is. */
    public static Puppet found(Puppet puppet, Swatches colours) {
        return new PuppetFace(puppet.parts()).hasFeatures() || !puppet.views().isEmpty()
                ? puppet
                : lifted(puppet, List.of(), Optional.empty(), colours).orElse(puppet);
    }

    /** What to tell the user if a single drawing, once {@linkplain #found searched}, still lacks eyes or a mouth. */
    public static Optional<String> doubt(Puppet searched) {
        PuppetFace face = new PuppetFace(searched.parts());
        if (!searched.views().isEmpty()
                || face.has(FacePart.MOUTH)
                || (face.hasFeatures() && putBack(searched).equals(searched))) {
            return Optional.empty();
        }
        return Optional.of((face.hasFeatures()
                        ? "Pegbar found the eyes, but is not sure of the mouth."
                        : "Pegbar is not sure where the eyes and mouth are.")
                + " Point at them with Eyes and mouth, in the Rig puppet tool.");
    }

    /** The puppet with the features at these points of its layer, in place of any found before. What is not pointed at is looked for. */
    public static Puppet pointed(Puppet puppet, List<Point> eyes, Optional<Point> mouth, Swatches colours) {
        Puppet whole = putBack(puppet);
        if (new PuppetFace(whole.parts()).hasFeatures() || !whole.views().isEmpty()) {
            throw new Refusal("this puppet is drawn in parts, and acts with those that are named eyes and mouth");
        }
        if (eyes.size() > 2) {
            throw new Refusal("point at one eye or two, not " + eyes.size());
        }
        if (eyes.size() == 2 && eyes.getFirst().distanceTo(eyes.getLast()) < 2) {
            throw new Refusal("the two eyes are at one place");
        }
        return lifted(whole, eyes, mouth, colours)
                .orElseThrow(() -> new Refusal("no face was found for sure in the drawing; point at its eyes and mouth")
                        .withHint("give --eye X,Y twice, and --mouth X,Y"));
    }

    /** The puppet with its features back in its drawing. */
    public static Puppet putBack(Puppet puppet) {
        Puppet whole = puppet;
        // The last to be lifted goes back first, since it may have been lifted with skin in place of another.
        for (PuppetPart part : puppet.parts().reversed()) {
            for (PuppetPart.Variant variant : part.variants()) {
                if (variant.name().equals(LIFTED)) {
                    whole = whole.without(part);
                    whole = whole.with(host(whole).withCels(cel -> LiftedFeature.putBack(cel, variant.cel())));
                }
            }
        }
        return whole;
    }

    /** The head, if that is a part, and otherwise the largest. */
    private static PuppetPart host(Puppet puppet) {
        return puppet.parts().stream()
                .filter(part -> !part.isProp()
                        && puppet.head().map(part.bounds()::equals).orElse(true))
                .max(Comparator.comparingLong(
                        part -> (long) part.bounds().width() * part.bounds().height()))
                .orElseThrow();
    }

    private static Optional<Puppet> lifted(Puppet puppet, List<Point> eyes, Optional<Point> mouth, Swatches colours) {
        PuppetPart host = host(puppet);
        FlattenedCel flat = FlattenedCel.of(List.of(host.cel(Stance.REST)), colours, SEARCHED_PX);
        Affine toFlat = flat.toLayer().inverse();
        Stream.concat(eyes.stream(), mouth.stream())
                .filter(point -> !isOn(flat.raster(), toFlat.apply(point)))
                .findFirst()
                .ifPresent(point -> {
                    throw new Refusal(point + " is not on the puppet's " + host.name());
                });
        return new FaceFinder(flat.raster(), toFlat.apply(puppet.figure().head()))
                .find(eyes.stream().map(toFlat::apply).toList(), mouth.map(toFlat::apply))
                .map(features -> withFeatures(puppet, host, flat, features, colours));
    }

    private static boolean isOn(Raster picture, Point point) {
        return point.x() >= 0
                && point.y() >= 0
                && picture.box().contains((int) point.x(), (int) point.y())
                && picture.get((int) point.x(), (int) point.y()) != 0;
    }

    private static Puppet withFeatures(
            Puppet puppet, PuppetPart host, FlattenedCel flat, FaceFinder.Features features, Swatches colours) {
        List<Blot> blots = Stream.concat(features.eyes().stream(), features.mouth().stream())
                .toList();
        List<LiftedFeature> lifted = new ArrayList<>();
        Cel bare = host.cel(Stance.REST);
        for (Blot blot : blots) {
            lifted.add(LiftedFeature.of(bare, flat, blot));
            bare = lifted.getLast().host();
        }
        List<String> bone = host.joints().size() == 1
                ? host.joints()
                : List.of(carrier(puppet, flat.toLayer().apply(blots.getFirst().centre())));
        Puppet faced = puppet.with(host.withVariants(
                List.of(new PuppetPart.Variant(host.variants().getFirst().name(), bare))));
        if (!features.eyes().isEmpty()) {
            double lean = features.eyes()
                    .getLast()
                    .centre()
                    .minus(features.eyes().getFirst().centre())
                    .degrees();
            faced = faced.with(new PuppetPart(
                    "eyes", eyes(lifted.subList(0, features.eyes().size()), lean, colours), bone, 0));
        }
        if (features.mouth().isPresent()) {
            Stream<PuppetPart.Variant> rest =
                    Stream.of(new PuppetPart.Variant(LIFTED, lifted.getLast().feature()));
            faced = faced.with(new PuppetPart(
                    "mouth",
                    Stream.concat(rest, new FeatureInk(lifted.getLast(), colours).mouths().stream())
                            .toList(),
                    bone,
                    0));
        }
        return faced;
    }

    private static List<PuppetPart.Variant> eyes(List<LiftedFeature> eyes, double lean, Swatches colours) {
        List<Cel> open = eyes.stream().map(LiftedFeature::feature).toList();
        List<Cel> shut = eyes.stream()
                .map(eye -> new FeatureInk(eye, colours).shut(lean))
                .toList();
        BiFunction<String, List<Cel>, PuppetPart.Variant> merged = (name, cels) -> {
            FlattenedCel flat = FlattenedCel.of(cels, colours);
            return new PuppetPart.Variant(name, flat.cel(flat.raster()));
        };
        // Where two eyes touch, the second was lifted with skin in place of the first.
        List<PuppetPart.Variant> variants = new ArrayList<>(List.of(
                new PuppetPart.Variant(LIFTED, LiftedFeature.putBack(open.getLast(), open.getFirst())),
                merged.apply("closed", shut)));
        if (eyes.size() == 2) {
            variants.add(merged.apply("wink left", List.of(shut.getLast(), open.getFirst())));
            variants.add(merged.apply("wink right", List.of(shut.getFirst(), open.getLast())));
        }
        return variants;
    }

    /** The nearest bone of the trunk, or of any kind in a rig that has none. */
    private static String carrier(Puppet puppet, Point at) {
        return new Armature(puppet)
                .links().stream()
                        .filter(link -> link.limb() == Armature.NONE)
                        .min(Comparator.comparingDouble(link -> link.bone().distanceTo(at)))
                        .orElseThrow()
                        .name();
    }
}
