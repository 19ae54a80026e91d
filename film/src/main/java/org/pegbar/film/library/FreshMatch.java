package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Memo;

/** The document's only way to the matcher. Results are kept, and so is the match before hints, which a new hint starts from. */
final class FreshMatch {
    private static final Memo<String, LegMatch> MATCHES = new Memo<>(LegMatch::bytes);
    private static final Memo<List<Object>, KeyMatcher> UNHINTED = new Memo<>(KeyMatcher::bytes);

    private FreshMatch() {}

    static LegMatch of(String basis, KeyPicture first, KeyPicture last, Momentum momentum, List<Hint> hints) {
        return MATCHES.get(
                basis,
                () -> made(
                        basis,
                        first,
                        last,
                        unhinted(first, last, momentum)
                                .map(plain -> plain.hinted(hints))
                                .filter(KeyMatcher::convincing)
                                .map(KeyMatcher::match)));
    }

    /** What the first release made of a leg, each time that it opened a project. */
    static LegMatch asFirstReleased(String basis, KeyPicture first, KeyPicture last, List<Hint> hints) {
        return MATCHES.get(
                "first " + basis,
                () -> made(
                        basis,
                        first,
                        last,
                        ofBoth(first, last, (from, to) -> KeyMatcher.asFirstReleased(from, to, hints))
                                .flatMap(paths -> paths)));
    }

    private static Optional<KeyMatcher> unhinted(KeyPicture first, KeyPicture last, Momentum momentum) {
        return ofBoth(
                first,
                last,
                (from, to) -> UNHINTED.get(
                        List.of(first.name(), last.name(), momentum),
                        () -> momentum.equals(Momentum.NONE)
                                ? KeyMatcher.of(from, to)
                                : unhinted(first, last, Momentum.NONE)
                                        .orElseThrow()
                                        .expecting(momentum)));
    }

    private static <T> Optional<T> ofBoth(
            KeyPicture first, KeyPicture last, BiFunction<KeyDrawing, KeyDrawing, T> method) {
        return first.parts().flatMap(from -> last.parts().map(to -> method.apply(from, to)));
    }

    private static LegMatch made(String basis, KeyPicture first, KeyPicture last, Optional<Match> paths) {
        return new LegMatch(basis, paths, paths.isEmpty() ? List.of() : List.of(first.separated(), last.separated()));
    }
}
