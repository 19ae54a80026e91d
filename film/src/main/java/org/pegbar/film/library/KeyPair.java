package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.CutKey;
import org.pegbar.assist.inbetween.InbetweenDrawing;
import org.pegbar.assist.inbetween.PartShare;
import org.pegbar.assist.inbetween.Tween;
import org.pegbar.assist.inbetween.TweenSteering;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.paths.Swerve;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.vector.Inking;

/** The two drawings of a leg as they are in a library, and the in-betweens that a match gives them. */
final class KeyPair {
    private static final Memo<List<Object>, CutKey> CUT_KEYS = new Memo<>(CutKey::bytes);
    private static final Memo<List<Object>, Optional<Swerve>> SWERVES = new Memo<>(_ -> 200_000);
    /** A hint's place counts to this part of a pixel, so that rounding does not change it when both keys are moved. */
    private static final double HINT_STEPS = 1024;

    private final Inbetween.Leg leg;
    private final Library library;
    private final KeyPicture first;
    private final KeyPicture last;
    private final Affine toGrid;

    KeyPair(Inbetween.Leg leg, Library library) {
        this.leg = leg;
        this.library = library;
        List<KeyPicture> both = KeyPicture.ofBoth(leg, library);
        first = both.getFirst();
        last = both.getLast();
        toGrid = first.grid().inverse();
    }

    /** The leg's own match if that was made from these drawings and hints, in either order; or else a fresh one. */
    LegMatch match() {
        return leg.match()
                .map(Stored::get)
                .filter(own -> fits(own) || reversed().fits(own))
                .orElseGet(this::freshMatch);
    }

    LegMatch freshMatch() {
        return FreshMatch.of(basis(), first, last, momentum(), inGrid(leg.hints()));
    }

    LegMatch firstReleaseMatch() {
        return FreshMatch.asFirstReleased(basis(), first, last, inGrid(leg.hints()));
    }

    List<Hint> doubts() {
        LegMatch match = match();
        return fits(match)
                ? match.paths().stream()
                        .flatMap(paths -> paths.doubts().stream())
                        .map(doubt -> doubt.moved(first.grid()))
                        .toList()
                : reversed().doubts().stream().map(Hint::reversed).toList();
    }

    List<Hint> extendedBackwards(double times) {
        LegMatch match = match();
        boolean forwards = fits(match);
        Affine grid = (forwards ? this : reversed()).first.grid();
        return match.paths().stream()
                .flatMap(paths -> Momentum.beyond(paths, forwards, times).stream())
                .map(way -> way.moved(grid))
                .toList();
    }

    boolean hasLinesIn(PartShare part) {
        LegMatch match = match();
        return fits(match)
                ? match.paths().filter(inGrid(part)::findsLines).isPresent()
                : reversed().hasLinesIn(part.reversed());
    }

    Optional<String> obstacle() {
        if (first.parts().isEmpty() || last.parts().isEmpty()) {
            return Optional.of("one of the keys is empty");
        }
        return match().paths().isEmpty() ? Optional.of(KeyMatcher.NOTHING_IN_COMMON) : Optional.empty();
    }

    /** Whether a path that joins the drawings starts at the first. */
    boolean startsAtFirst(List<Point> path) {
        return first.distanceTo(path.getFirst()) + last.distanceTo(path.getLast())
                <= first.distanceTo(path.getLast()) + last.distanceTo(path.getFirst());
    }

    /** Where there is an obstacle, the nearer drawing is held. */
    Inked at(double share, List<PartShare> parts) {
        LegMatch match = match();
        return fits(match)
                ? at(share, parts, match)
                : reversed()
                        .at(1 - share, parts.stream().map(PartShare::reversed).toList(), match);
    }

    private Inked at(double share, List<PartShare> parts, LegMatch match) {
        if (match.paths().isEmpty()) {
            return Inked.from(artwork(share <= 0.5 ? leg.from() : leg.to()), library);
        }
        Match paths = match.paths().get();
        Tween tween = new Tween(
                cut(match.keys().getFirst(), paths.forth().mesh()),
                cut(match.keys().getLast(), paths.back().mesh()),
                paths);
        return inked(tween.at(
                share,
                new TweenSteering(
                        leg.arc().stream().map(toGrid::apply).toList(),
                        swerve(match),
                        parts.stream().map(this::inGrid).toList())));
    }

    private static CutKey cut(SeparatedKey key, KnotMesh mesh) {
        return CUT_KEYS.get(List.of(key, mesh), () -> new CutKey(key.planes(), mesh));
    }

    private Optional<Swerve> swerve(LegMatch match) {
        Optional<LegMatch> before = leg.start().flatMap(Passage::beyond).map(Stored::get);
        Optional<LegMatch> after = leg.end().flatMap(Passage::beyond).map(Stored::get);
        return SWERVES.get(
                List.of(match, before, after),
                () -> Swerve.of(
                        match.paths().orElseThrow(),
                        before.flatMap(other -> other.leaving(match.keys().getFirst())),
                        after.flatMap(other -> other.leaving(match.keys().getLast()))));
    }

    private Inked inked(InbetweenDrawing moment) {
        InbetweenDrawing.Planes planes = moment.planes();
        Cel cel = new Cel(plane(planes.paint(), planes.box()), Plane.EMPTY, first.grid());
        if (artwork(leg.from()) instanceof Inked from
                && artwork(leg.to()) instanceof Inked to
                && onlyLines(from)
                && onlyLines(to)) {
            return Inked.of(
                    moment.strokes(from.inking().moved(toGrid), to.inking().moved(toGrid))
                            .moved(first.grid()),
                    cel);
        }
        Box sheet = first.cel().bounds();
        return Inked.of(
                Inking.NONE,
                first.paper().equals(Ground.CLEAR)
                        ? cel.withInk(plane(planes.ink(), planes.box()))
                        : new Cel(Plane.EMPTY, plane(planes.on(first.paper(), sheet), sheet), first.grid()));
    }

    private boolean fits(LegMatch match) {
        return match.basis().equals(basis());
    }

    private String basis() {
        return first.name() + " into " + last.name() + " by " + digest(inGrid(leg.hints())) + " after "
                + digest(momentum().ofFirst()) + " before " + digest(momentum().ofLast());
    }

    private Momentum momentum() {
        return leg.momentum().orElse(Momentum.NONE).moved(toGrid::apply, toGrid::apply);
    }

    private static Digest digest(List<Hint> hints) {
        long[] places = hints.stream()
                .flatMap(hint -> Stream.of(hint.from(), hint.to()))
                .flatMapToLong(
                        place -> LongStream.of(Math.round(place.x() * HINT_STEPS), Math.round(place.y() * HINT_STEPS)))
                .toArray();
        return Digest.of(places);
    }

    private List<Hint> inGrid(List<Hint> hints) {
        return hints.stream().map(hint -> hint.moved(toGrid)).toList();
    }

    private PartShare inGrid(PartShare part) {
        return new PartShare(part.outline().stream().map(toGrid::apply).toList(), part.onLast(), part.share());
    }

    private KeyPair reversed() {
        return new KeyPair(leg.reversed(), library);
    }

    private Artwork artwork(int number) {
        return library.drawings().get(number).artwork();
    }

    private static boolean onlyLines(Inked key) {
        return key.pixels().ink().isEmpty() && !key.inking().hasFills();
    }

    private static Plane plane(Raster raster, Box box) {
        return Plane.EMPTY.with(raster, box.left(), box.top());
    }
}
