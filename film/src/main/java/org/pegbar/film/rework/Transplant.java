package org.pegbar.film.rework;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.effect.LutEffect;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Cast;
import org.pegbar.film.library.Coded;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.library.Graded;
import org.pegbar.film.library.Guess;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Inked;
import org.pegbar.film.library.Lettering;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Merged;
import org.pegbar.film.library.Packed;
import org.pegbar.film.library.Posed;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedKeys;
import org.pegbar.puppet.act.ActedTake;
import org.pegbar.puppet.act.Overdub;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;

/**
 * Carries layers and scenes from one library to another, giving their drawings, takes, sounds and swatches
 * numbers there. Every recipe arrives as a recipe, with all that it is made from.
 */
public final class Transplant {
    /** Stands for a drawing that was left behind, whose number would mean another drawing there. */
    private static final int LEFT_BEHIND = -1;

    private final Library from;
    private final boolean withinOne;
    private final boolean otherFile;
    private final Consumer<Cel> copied;
    private final SwatchMapping swatches;
    private final Map<Integer, Integer> drawings = new HashMap<>();
    private final Map<Integer, Integer> takes = new HashMap<>();
    private final Map<Integer, Integer> sounds = new HashMap<>();
    private final Map<Plane, Plane> planes = new HashMap<>();
    private final Map<Packed, Packed> packed = new HashMap<>();

    /** Drawings that have been promised their numbers, in order. Recipes refer to each other by those. */
    private final Queue<Integer> waiting = new ArrayDeque<>();

    private final int firstNumber;
    private Library into;

    /** Between libraries of one project, which share their pixels. */
    public Transplant(Library from, Library into) {
        this(from, into, false, _ -> {});
    }

    private Transplant(Library from, Library into, boolean otherFile, Consumer<Cel> copied) {
        this.copied = copied;
        this.from = from;
        this.into = into;
        this.otherFile = otherFile;
        withinOne = from == into;
        swatches = new SwatchMapping(from, into);
        firstNumber = into.drawings().nextNumber();
    }

    /** Into a new library of the same project that will hold nothing else. */
    public static Transplant outOf(Library from) {
        return new Transplant(from, Library.EMPTY.withPalettes(from.palettes()));
    }

    /**
     * Into a new library of another project. Everything is read now, so that the file can be closed; {@code copied} is
     * given all the pixels, and may take them out of the heap.
     */
    public static Transplant outOfFile(Library from, Consumer<Cel> copied) {
        return new Transplant(from, Library.EMPTY.withPalettes(from.palettes()), true, copied);
    }

    /** The library that has taken everything so far. */
    public Library library() {
        return into.withPalettes(swatches.palettes());
    }

    /** What the user should be told: a sentence for each swatch that was renamed to keep its colour. */
    public List<String> notices() {
        return swatches.notices();
    }

    public Scene scene(Scene scene) {
        promiseNumbers(scene.allLayers().stream());
        return scene.withLayers(scene.layers().stream().map(this::layer).toList())
                .withRig(scene.rig().changePegs(this::peg))
                .withSounds(scene.sounds().stream()
                        .map(track -> track.withSound(sounds.computeIfAbsent(track.sound(), this::sound)))
                        .toList());
    }

    public Layer layer(Layer layer) {
        promiseNumbers(layer.flattened());
        Layer carried = renumbered(layer);
        while (!waiting.isEmpty()) {
            Drawing drawing = drawing(from.drawings().get(waiting.remove()));
            into = into.withDrawings(into.drawings().add(drawing));
        }
        return carried;
    }

    /** The drawings keep their order, since a puppet is known as its layer's oldest. */
    private void promiseNumbers(Stream<Layer> layers) {
        layers.flatMapToInt(Layer::drawings).sorted().forEach(this::number);
    }

    private int number(int drawing) {
        if (drawing != Column.BLANK && drawings.putIfAbsent(drawing, firstNumber + drawings.size()) == null) {
            waiting.add(drawing);
        }
        return drawings.getOrDefault(drawing, Column.BLANK);
    }

    private Layer renumbered(Layer layer) {
        Layer masked = new LayerMask(layer).changeAll(this::cel);
        Look look = masked.look().withBackground(layer.look().background().map(this::artwork));
        return masked.withLook(look)
                .withPeg(peg(masked.peg()))
                .withSpares(List.of())
                .withContent(
                        switch (layer.content()) {
                            case Layer.Group(List<Layer> members) ->
                                new Layer.Group(
                                        members.stream().map(this::renumbered).toList());
                            case Column column ->
                                new Column(
                                        column.exposures().stream()
                                                .map(shown ->
                                                        new Column.Exposure(shown.frame(), number(shown.drawing())))
                                                .toList(),
                                        column.length(),
                                        column.after());
                        })
                .withSpares(layer.spares().stream().map(this::number).toList());
    }

    private Peg peg(Peg peg) {
        return peg.withStack(peg.stack().changeAll(this::effect));
    }

    private Effect effect(Effect effect) {
        return otherFile && effect instanceof LutEffect lut ? lut.readOut() : effect;
    }

    private Drawing drawing(Drawing drawing) {
        Guess guess = new Guess(plane(drawing.guess().paint()), drawing.guess().doubts());
        return drawing.withArtwork(artwork(drawing.artwork())).withGuess(guess);
    }

    /** There is no default, so that a new kind of artwork does not compile until it says how it is carried. */
    private Artwork artwork(Artwork artwork) {
        return switch (artwork) {
            case Artwork.Drawn(Cel cel) -> new Artwork.Drawn(cel(cel));
            case Lettering lettering -> lettering;
            case Inked inked -> inked(inked);
            case Graded graded ->
                graded.withWashesRepainted(swatches::renumbered, this::plane).withOver(inked(graded.over()));
            case Inbetween inbetween -> inbetween(inbetween);
            case Rigged(Role role) -> new Rigged(role(role));
            case Posed(Puppet puppet, Stance stance) -> new Posed(puppet(puppet), stance);
            case Filmed(Coded stretch, long stamp, Affine placement) -> new Filmed(coded(stretch), stamp, placement);
            case Merged merged -> merged.withParts(this::artwork, this::cel).withEffects(this::effect);
            case Reworked recipe -> recipe.withParts(this::artwork, this::cel);
        };
    }

    private Inked inked(Inked inked) {
        return new Inked(handle(inked.strokes()), inked.pixels()).repainted(swatches::renumbered, this::plane);
    }

    /** Within one library, it follows the copy of a key if there is one, and else the key itself. */
    private Inbetween inbetween(Inbetween inbetween) {
        if (!withinOne) {
            inbetween.needs().forEach(this::number);
        }
        return inbetween
                .withLeg(inbetween
                        .leg()
                        .withMatches(match ->
                                Optional.of(otherFile ? Stored.of(match.get().withPlanes(this::plane)) : match)))
                .relinked(key -> drawings.getOrDefault(key, withinOne ? key : LEFT_BEHIND));
    }

    private Role role(Role role) {
        return new Role(
                puppet(role.puppet()),
                role.acting(),
                role.performance().map(this::performance),
                role.acted().map(this::acted),
                role.step(),
                role.actedKeys().stream()
                        .map(keys -> new ActedKeys(
                                keys.keys(),
                                keys.rate(),
                                keys.moves().stream().map(this::acted).toList()))
                        .toList(),
                role.overdubs().stream()
                        .map(dub -> new Overdub(dub.part(), dub.pass().map(this::performance), acted(dub.acted())))
                        .toList());
    }

    private ActedTake acted(ActedTake acted) {
        return new ActedTake(acted.fromSeconds(), acted.secondsEach(), acted.frames(), handles(acted.pages()));
    }

    private Performance performance(Performance performance) {
        int take = withinOne ? performance.recording() : takes.computeIfAbsent(performance.recording(), this::take);
        return new Performance(take, performance.fromSeconds(), performance.toSeconds(), performance.framing());
    }

    private Puppet puppet(Puppet puppet) {
        return puppet.withCels(this::cel, plane(puppet.offcuts()));
    }

    /** A take never changes, so one that is there already is shared, whatever it is called. */
    private int take(int number) {
        StoredTake take = from.cast().takes().get(number);
        Shelf<StoredTake> there = into.cast().takes();
        OptionalInt same = there.numbers()
                .filter(each -> there.get(each).withName(take.name()).equals(take))
                .findFirst();
        if (same.isEmpty()) {
            List<String> names =
                    there.numbers().mapToObj(each -> there.get(each).name()).toList();
            into = into.withCast(new Cast(there.add(take.withName(Names.unused(take.name(), names)))));
        }
        return same.orElse(there.nextNumber());
    }

    private int sound(int number) {
        Sound sound = from.sounds().get(number);
        into = into.withSounds(into.sounds()
                .add(new Sound(
                        sound.name(),
                        sound.samples(),
                        handles(sound.pieces()),
                        sound.coded().map(this::coded))));
        return into.sounds().nextNumber() - 1;
    }

    /** All the frames of a stretch go on sharing its bytes. */
    private Coded coded(Coded coded) {
        return coded.map(part -> packed.computeIfAbsent(part, _ -> new Packed(part.digest(), handle(part.bytes()))));
    }

    private <T> List<Stored<T>> handles(List<Stored<T>> handles) {
        return handles.stream().map(this::handle).toList();
    }

    private <T> Stored<T> handle(Stored<T> handle) {
        return otherFile ? Stored.of(handle.get()) : handle;
    }

    private Cel cel(Cel cel) {
        return cel.withPaint(plane(cel.paint())).withInk(plane(cel.ink()));
    }

    private Plane plane(Plane plane) {
        return planes.computeIfAbsent(plane, otherFile ? this::readOut : swatches::renumbered);
    }

    /** Its swatches keep their numbers, since a library out of a file starts with that file's palettes. */
    private Plane readOut(Plane plane) {
        Plane copy = plane.map(pixel -> pixel);
        copied.accept(Cel.BLANK.withInk(copy));
        return copy;
    }
}
