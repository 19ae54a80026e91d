package org.pegbar.film.scene;

import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.library.Artwork;
import org.pegbar.timing.Refusal;

/**
 * How a layer shows.
 *
 * @param opacity from 0 to 1
 * @param mask where it has something, the layer shows; it moves with the layer
 * @param background lies under each of the layer's drawings and moves with them, so erasing brings it back
 */
public record Look(double opacity, Blend blend, Optional<Cel> mask, Optional<Artwork> background, Set<Trait> traits) {
    /** A layer that simply shows. */
    public static final Look PLAIN = new Look(1, Blend.NORMAL, Optional.empty(), Optional.empty(), Set.of());

    /** Something that a layer is or is not. */
    public enum Trait {
        HIDDEN,
        /** It cannot be drawn on. */
        LOCKED,
        /** It shows in the studio and is left out of exports. */
        TRACING,
        /** It shows only on the nearest layer below that is not clipped. */
        CLIPPED,
        /** What leaves the field on one side comes back on the other. */
        WRAPPED,
        /** It is smeared by as much as its pegs and the camera move while the shutter is open. */
        BLURRED,
        /** Black was chosen to predominate when it is meshed. */
        BLACK_PREDOMINATES,
        /** White was chosen to predominate when it is meshed. */
        WHITE_PREDOMINATES,
        /** The layers of this group blend with what is under the group, not just with each other. */
        PASS_THROUGH,
        /** What is drawn on it is kept as vector strokes. */
        VECTOR,
        /** Its colour in the timeline; it has at most one. */
        TAGGED_RED,
        TAGGED_ORANGE,
        TAGGED_YELLOW,
        TAGGED_GREEN,
        TAGGED_TEAL,
        TAGGED_PURPLE,
        /** It keeps its place on the screen whatever the camera does, as a title does. */
        PINNED,
        /** Its effects work on what is under it: where it has drawings, or everywhere if it has none. It does not show itself. */
        ADJUSTING,
        /** It takes no depth of field or motion blur from the camera or its groups. */
        SHARP,
        /** It mixes with what is under it as light does, as in a Krita document of 16 bits. */
        LINEAR
    }

    public Look {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new Refusal("opacity runs from 0 to 1, or 0% to 100%, not " + opacity);
        }
        traits = Collections.unmodifiableSet(new TreeSet<>(traits));
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public Look with(Trait trait, boolean on) {
        Set<Trait> changed = new HashSet<>(traits);
        if (on) {
            changed.add(trait);
        } else {
            changed.remove(trait);
        }
        return new Look(opacity, blend, mask, background, changed);
    }

    public Look withOpacity(double changed) {
        return new Look(changed, blend, mask, background, traits);
    }

    public Look withBlend(Blend changed) {
        return new Look(opacity, changed, mask, background, traits);
    }

    public Look withBackground(Optional<Artwork> changed) {
        return new Look(opacity, blend, mask, changed, traits);
    }

    public Look withMask(Optional<Cel> changed) {
        return new Look(opacity, blend, changed, background, traits);
    }
}
