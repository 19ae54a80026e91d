package org.pegbar.assist.inbetween.match;

import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Hint;

/**
 * Finds how two keys answer each other. Each is laid on the other as an elastic sheet. If they then prove to be made of
 * the same stiff parts, those are matched instead, since parts can pass in front of each other.
 */
public final class KeyMatcher {
    /** What to say of keys that are not {@link #convincing}. */
    public static final String NOTHING_IN_COMMON =
            "the keys have too little in common; draw a breakdown between them, or give a hint";

    private static final double HANDOVER = 0.5;

    private final List<MatchedDrawing> keys;
    private final SheetSearch sheets;
    private final Accounts accounts;
    private final List<Hint> hints;

    private KeyMatcher(List<MatchedDrawing> keys, SheetSearch sheets, Accounts accounts, List<Hint> hints) {
        this.keys = keys;
        this.sheets = sheets;
        this.accounts = accounts;
        this.hints = hints;
    }

    /** Matches two keys, which takes some tenths of a second. */
    public static KeyMatcher of(KeyDrawing first, KeyDrawing last) {
        List<MatchedDrawing> keys = MatchedDrawing.ofBoth(first, last);
        AllowedMatches paint = PaintAgreement.of(keys.getFirst(), keys.getLast());
        return of(
                keys,
                new SheetSearch(keys.getFirst().web(), keys.getLast().web(), paint, MarkMeasure.OUTLINE),
                Momentum.NONE);
    }

    private static KeyMatcher of(List<MatchedDrawing> keys, SheetSearch sheets, Momentum momentum) {
        return new KeyMatcher(
                keys, sheets, Accounts.of(keys.getFirst(), keys.getLast(), sheets.best(momentum), momentum), List.of());
    }

    /** The match that the first release drew from, unless it refused the keys. */
    public static Optional<Match> asFirstReleased(KeyDrawing first, KeyDrawing last, List<Hint> hints) {
        List<MatchedDrawing> keys = MatchedDrawing.ofBoth(first, last);
        return Optional.of(Accounts.asFirstReleased(keys.getFirst(), keys.getLast())
                        .hinted(hints))
                .filter(Accounts::convincing)
                .map(Accounts::chosen)
                .map(traced -> new Match(
                        traced.forth().paths().asFirstReleased(),
                        traced.back().paths().asFirstReleased(),
                        Optional.empty(),
                        List.of()));
    }

    /** The keys matched again, with no hints, in the light of their neighbours. That decides between like things that cross. */
    public KeyMatcher expecting(Momentum momentum) {
        return momentum.equals(Momentum.NONE) ? this : of(keys, sheets, momentum);
    }

    /** The match corrected by hints. It starts from this one, and so takes a part of the time. */
    public KeyMatcher hinted(List<Hint> given) {
        return given.isEmpty() ? this : new KeyMatcher(keys, sheets, accounts.hinted(given), given);
    }

    /** What was found, as data that in-betweens can be drawn from. */
    public Match match() {
        TracedMatch traced = accounts.chosen();
        return new Match(
                traced.forth().paths(),
                traced.back().paths(),
                Optional.of(HANDOVER),
                DoubtFinder.of(traced, accounts.rivals(), hints));
    }

    /** About what it keeps in the heap. */
    public long bytes() {
        return keys.stream()
                .mapToLong(key -> key.key().bytes() + 4000L * key.web().fine().size())
                .sum();
    }

    /** Whether the drawings have enough in common for their in-betweens to be more than a scribble. A hint settles it. */
    public boolean convincing() {
        return accounts.convincing();
    }
}
