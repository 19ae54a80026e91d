package org.pegbar.film.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Dither;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.effect.Lamps;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look.Trait;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;

/** Turns the frames of one scene into plans. It is immutable and safe on any thread. */
public final class Renderer {
    private final Scene scene;
    private final Library library;
    private final Viewing viewing;
    private final Swatches colours;

    /** The names of the layers that the camera does not move. */
    private final Set<String> pinned;

    public Renderer(Scene scene, Library library, Viewing viewing) {
        this.scene = scene;
        this.library = library;
        this.viewing = viewing;
        colours = library.swatches();
        pinned = scene.allLayers().stream()
                .filter(layer -> layer.is(Trait.PINNED))
                .flatMap(Layer::flattened)
                .map(Layer::name)
                .collect(Collectors.toSet());
    }

    /** A frame on its paper. The plan goes on beyond the field, where it shows what has left it. */
    public Plan frame(int frame) {
        boolean lamps = viewing.sampling() == Sampling.LAMPS;
        if (!scene.field().bulbs() && !lamps) {
            return new Shot(frame, viewing.toScreen(), viewing.sampling()).onPaper();
        }
        // Bulbs are lit or not at the field's own size; only then is the board enlarged.
        Plan picture = new Shot(frame, Affine.IDENTITY, layerSampling()).onPaper();
        Plan board = scene.field()
                .tones()
                .map(tones -> tones.show(picture, Dither.NONE))
                .orElse(picture);
        if (viewing.toScreen().equals(Affine.IDENTITY)) {
            return board;
        }
        Size field = scene.field().size();
        return lamps
                ? Lamps.of(board, field, viewing.toScreen())
                : new Sheet(board, field.box(), Patch.CLEAR).show(viewing.toScreen(), Sampling.NEAREST);
    }

    private Sampling layerSampling() {
        if (scene.field().bulbs()) {
            return Sampling.NEAREST;
        }
        return viewing.sampling() == Sampling.LAMPS ? Sampling.SMOOTH : viewing.sampling();
    }

    /** One layer or group alone on a clear ground, where it is on a frame, at full opacity and even if it is hidden. */
    public Plan layer(Layer layer, int frame) {
        Shot shot = new Shot(frame, viewing.toScreen(), layerSampling());
        Peg.Pose pose = scene.pose(layer, frame);
        return shot.masked(layer, pose, shot.content(layer, pose));
    }

    /** Whether every pixel of every frame is opaque. */
    public boolean opaque() {
        return scene.field().bulbs()
                || (scene.field().paper().opaque()
                        && scene.allLayers().stream()
                                .noneMatch(layer -> layer.look().blend().cuts()));
    }

    /** One frame, seen one way. */
    private final class Shot {
        private final int frame;
        private final Affine fieldToScreen;
        private final Sampling sampling;

        Shot(int frame, Affine fieldToScreen, Sampling sampling) {
            this.frame = frame;
            this.fieldToScreen = fieldToScreen;
            this.sampling = sampling;
        }

        Plan onPaper() {
            return pile(new Patch.Solid(scene.field().paper().pixel()), scene.layers(), Peg.Pose.REST);
        }

        private Plan pile(Plan ground, List<Layer> layers, Peg.Pose carrier) {
            List<Level> levels = new ArrayList<>(List.of(Level.of(ground)));
            for (ClipStack stack : ClipStack.of(layers)) {
                Layer base = stack.base();
                if (!shows(base)) {
                    continue;
                }
                List<Level> clipped = new ArrayList<>();
                for (Layer layer : stack.clipped()) {
                    if (shows(layer)) {
                        clipped.add(level(layer, carrier, true));
                    }
                }
                if (base.is(Trait.PASS_THROUGH) && base.content() instanceof Layer.Group && clipped.isEmpty()) {
                    levels = new ArrayList<>(List.of(Level.of(passThrough(new Pile(levels), base, carrier))));
                } else {
                    levels.add(withClipped(level(base, carrier, false), clipped));
                }
            }
            return new Pile(levels);
        }

        private boolean shows(Layer layer) {
            return viewing.tracing() ? !layer.is(Trait.HIDDEN) : layer.exported();
        }

        private Level level(Layer layer, Peg.Pose carrier, boolean clipped) {
            Peg.Pose own = scene.rig().pose(layer.peg(), frame);
            Peg.Pose pose = own.on(carrier);
            return new Level(
                    masked(layer, pose, content(layer, pose)),
                    layer.look().blend(),
                    layer.look().opacity() * own.opacity(),
                    clipped);
        }

        private static Level withClipped(Level base, List<Level> clipped) {
            if (clipped.isEmpty()) {
                return base;
            }
            Plan together = new Pile(Stream.concat(Stream.of(Level.of(base.plan())), clipped.stream())
                    .toList());
            return new Level(together, base.blend(), base.opacity(), false);
        }

        private Plan passThrough(Plan under, Layer group, Peg.Pose carrier) {
            Peg.Pose own = scene.rig().pose(group.peg(), frame);
            Peg.Pose pose = own.on(carrier);
            Plan through = Matte.dissolve(
                    under, pile(under, group.members(), pose), group.look().opacity() * own.opacity());
            return mask(group, pose)
                    .<Plan>map(mask -> new Matte(under, through, mask))
                    .orElse(through);
        }

        Plan masked(Layer layer, Peg.Pose pose, Plan content) {
            return mask(layer, pose).map(mask -> Matte.masked(content, mask)).orElse(content);
        }

        private Optional<Plan> mask(Layer layer, Peg.Pose pose) {
            return layer.look()
                    .mask()
                    .flatMap(mask -> toField(layer, pose)
                            .map(toField -> Sheet.show(mask, colours, toField.then(fieldToScreen), sampling)));
        }

        Plan content(Layer layer, Peg.Pose pose) {
            return switch (layer.content()) {
                case Layer.Group(List<Layer> members) -> pile(Patch.CLEAR, members, pose);
                case Column column ->
                    toField(layer, pose)
                            .map(toField -> dressed(layer, column.drawingOn(frame), toField))
                            .orElse(Patch.CLEAR);
            };
        }

        /** A layer's drawing as the dresser has it, over the layer's background. */
        private Plan dressed(Layer layer, int number, Affine toField) {
            Plan drawing = viewing.dresser().dress(layer, toField.then(fieldToScreen), exposed(layer, number, toField));
            return layer.look()
                    .background()
                    .map(background -> Pile.of(artwork(layer, background, toField), drawing))
                    .orElse(drawing);
        }

        private Plan exposed(Layer layer, int number, Affine toField) {
            if (number == Column.BLANK || !layer.is(Trait.BLURRED)) {
                return drawing(layer, number, toField);
            }
            return new MotionBlur(scene, layer, frame, toField)
                    .of(library.cel(number).placedBounds(), instant -> drawing(layer, number, instant));
        }

        private Plan drawing(Layer layer, int number, Affine toField) {
            return number == Column.BLANK
                    ? Patch.CLEAR
                    : artwork(layer, library.drawings().get(number).artwork(), toField);
        }

        private Plan artwork(Layer layer, Artwork artwork, Affine toField) {
            Affine toScreen = toField.then(fieldToScreen);
            Optional<Plan> direct = sampling == Sampling.SMOOTH && !layer.is(Trait.WRAPPED)
                    ? artwork.show(library, toScreen)
                    : Optional.empty();
            if (direct.isPresent()) {
                return direct.get();
            }
            Cel cel = library.cel(artwork, toScreen.magnification());
            if (layer.is(Trait.WRAPPED)) {
                return Wrapping.around(
                        cel, scene.field(), toField, shift -> Sheet.show(cel, colours, shift.then(toScreen), sampling));
            }
            return Sheet.show(cel, colours, toScreen, sampling);
        }

        private Optional<Affine> toField(Layer layer, Peg.Pose pose) {
            return pinned.contains(layer.name())
                    ? Optional.of(pose.transform())
                    : scene.rig().toField(pose, frame);
        }
    }
}
