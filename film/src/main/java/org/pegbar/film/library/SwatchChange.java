package org.pegbar.film.library;

import java.util.function.IntUnaryOperator;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Role;

/** A change of swatch pixels, made wherever artwork holds them. Every recipe stays a recipe. */
public record SwatchChange(IntUnaryOperator swatchPixels) {
    /** There is no default, so that a new kind of artwork does not compile until it says where its paint is. */
    public Artwork of(Artwork artwork) {
        return switch (artwork) {
            case Artwork.Drawn(Cel cel) -> new Artwork.Drawn(of(cel));
            case Repaintable recipe -> recipe.repainted(swatchPixels, this::of);
            case Reworked recipe -> recipe.withParts(this::of, this::of);
            case Rigged(Role role) -> new Rigged(role.with(of(role.puppet())));
            case Posed(Puppet puppet, Stance stance) -> new Posed(of(puppet), stance);
            case Lettering _, Inbetween _, Filmed _ -> artwork;
        };
    }

    public Cel of(Cel cel) {
        return cel.withPaint(of(cel.paint())).withInk(of(cel.ink()));
    }

    /** The very same plane, if it has no swatch pixels. */
    public Plane of(Plane plane) {
        return plane.places().stream().anyMatch(place -> plane.tile(place).swatches())
                        || Swatches.isSwatch(plane.ground())
                ? plane.map(swatchPixels)
                : plane;
    }

    private Puppet of(Puppet puppet) {
        return puppet.withCels(this::of, of(puppet.offcuts()));
    }
}
