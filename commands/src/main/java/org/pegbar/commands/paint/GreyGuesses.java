package org.pegbar.commands.paint;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.pegbar.assist.cleanup.DoubtfulGrey;
import org.pegbar.assist.cleanup.ScanStack;
import org.pegbar.commands.declare.Context;
import org.pegbar.timing.units.Figures;

/** The sheets of one clean-up on which a doubtful grey was kept or removed unasked. */
final class GreyGuesses {
    private final Map<DoubtfulGrey, List<Object>> sheets = new EnumMap<>(DoubtfulGrey.class);

    /** Notes a cleaned sheet, under its frame or its name. */
    void add(Object sheet, ScanStack.Cleaned cleaned) {
        cleaned.guess()
                .ifPresent(guess ->
                        sheets.computeIfAbsent(guess, _ -> new ArrayList<>()).add(sheet));
    }

    /** Tells the user of them. {@code noun} is what to call a sheet. */
    void tell(String noun, Context context) {
        sheets.forEach((guess, where) -> context.notices()
                .accept("a large grey area on " + Figures.listed(noun, where)
                        + switch (guess) {
                            case KEEP ->
                                " was kept as shading; if it is a shadow or the sheet itself, clean up with grey set to remove (--grey remove)";
                            case REMOVE ->
                                " was removed as a shadow or the sheet itself; if it is shading, clean up with grey set to keep (--grey keep)";
                        }));
    }
}
