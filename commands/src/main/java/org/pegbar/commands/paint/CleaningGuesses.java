package org.pegbar.commands.paint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.assist.cleanup.Doubtful;
import org.pegbar.assist.cleanup.ScanStack;
import org.pegbar.commands.declare.Context;
import org.pegbar.timing.units.Figures;

/** The sheets of one clean-up on which a doubtful area was kept or removed unasked. */
final class CleaningGuesses {
    private static final Kind GREY = new Kind("a large grey area", "shading", "a shadow or the sheet itself", "grey");
    private static final Kind CORNERS = new Kind("an area in a corner", "drawing", "the table", "corners");

    private final Map<Guess, List<Object>> sheets = new LinkedHashMap<>();

    /** A kind of area, the two things that it could be, and the option that settles which. */
    private record Kind(String name, String drawn, String undrawn, String option) {}

    private record Guess(Kind kind, Doubtful done) {
        String remark(String where) {
            String form = "%s on %s was %s as %s; if it is %s, clean up with %6$s set to %7$s (--%6$s %7$s)";
            return switch (done) {
                case KEEP -> form.formatted(kind.name, where, "kept", kind.drawn, kind.undrawn, kind.option, "remove");
                case REMOVE ->
                    form.formatted(kind.name, where, "removed", kind.undrawn, kind.drawn, kind.option, "keep");
            };
        }
    }

    /** Notes a cleaned sheet, under its frame or its name. */
    void add(Object sheet, ScanStack.Cleaned cleaned) {
        add(sheet, GREY, cleaned.guesses().grey());
        add(sheet, CORNERS, cleaned.guesses().corners());
    }

    private void add(Object sheet, Kind kind, Optional<Doubtful> guess) {
        guess.ifPresent(done -> sheets.computeIfAbsent(new Guess(kind, done), _ -> new ArrayList<>())
                .add(sheet));
    }

    /** Tells the user of them. {@code noun} is what to call a sheet. */
    void tell(String noun, Context context) {
        sheets.forEach((guess, where) -> context.notices().accept(guess.remark(Figures.listed(noun, where))));
    }
}
