package org.pegbar.cel.match;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pegbar.cel.parts.Arrangement;
import org.pegbar.cel.parts.Mimicry;
import org.pegbar.cel.parts.Stacking;
import org.pegbar.cel.web.Bend;
import org.pegbar.cel.web.Hint;
import org.pegbar.cel.web.Web;

/** Two drawings as poses of one puppet, whose parts swing freely and pass in front of each other. */
record Puppetry(Mimicry mimicry) implements Reading {
    @Override
    public Puppetry hinted(List<Hint> hints) {
        return new Puppetry(mimicry.hinted(hints));
    }

    @Override
    public List<Journey> journeys(List<Hint> hints) {
        Arrangement there = mimicry.there();
        Arrangement back = mimicry.back();
        List<Stacking> stackings = Stacking.of(mimicry);
        Web first = there.marionette().web();
        Web last = back.marionette().web();
        return Stream.<Supplier<Journey>>of(
                        () -> journey(first, last, there.bend(), stackings.getFirst(), hints),
                        () -> journey(
                                last,
                                first,
                                back.bend(),
                                stackings.getLast(),
                                hints.stream().map(Hint::reversed).toList()))
                .parallel()
                .map(Supplier::get)
                .toList();
    }

    private static Journey journey(Web web, Web goal, Bend end, Stacking stacking, List<Hint> hints) {
        Settling settling = new Settling(web, goal, hints, Optional.of(stacking));
        settling.finish(end);
        return new Journey(web, end, settling.fate(end));
    }
}
