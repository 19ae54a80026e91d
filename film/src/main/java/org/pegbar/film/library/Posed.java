package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Memo;
import org.pegbar.cel.picture.Deferred;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.Stance;

/** A puppet in one stance. */
public record Posed(Puppet puppet, Stance stance) implements Artwork {
    private static final Memo<Painting, Cel> LAYERED = new Memo<>(Cel::heapBytes);

    private record Painting(Posed posed, List<Object> ingredients, double detail) {}

    @Override
    public Cel develop(Library library, double detail) {
        return PuppetPainter.of(puppet, library.swatches()).paint(stance, detail);
    }

    @Override
    public Cel layered(Library library, double magnification) {
        return LAYERED.get(
                new Painting(this, ingredients(library), Library.detailFor(magnification)),
                () -> PuppetPainter.of(puppet, library.swatches())
                        .paintInPlanes(stance, Library.detailFor(magnification)));
    }

    @Override
    public Optional<Plan> show(Library library, Affine toScreen) {
        return Optional.of(
                new Deferred(() -> PuppetPainter.of(puppet, library.swatches()).show(stance, toScreen)));
    }

    @Override
    public List<Object> ingredients(Library library) {
        return List.of(library.swatches());
    }

    @Override
    public boolean scalable() {
        return true;
    }
}
