package org.pegbar.io.exchange.aseprite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.Project;
import org.pegbar.film.library.Palette;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.ColumnBuilder;
import org.pegbar.io.exchange.Intake;

/** Reads an Aseprite file as a scene. Its tags become notes on the frames where they start. */
public final class AsepriteReader {
    private static final List<Blend> BLENDS = List.of(
            Blend.NORMAL,
            Blend.MULTIPLY,
            Blend.SCREEN,
            Blend.OVERLAY,
            Blend.DARKEN,
            Blend.LIGHTEN,
            Blend.COLOR_DODGE,
            Blend.COLOR_BURN,
            Blend.HARD_LIGHT,
            Blend.SOFT_LIGHT,
            Blend.DIFFERENCE,
            Blend.EXCLUSION,
            Blend.HUE,
            Blend.SATURATION,
            Blend.COLOR,
            Blend.LUMINOSITY,
            Blend.LINEAR_DODGE,
            Blend.SUBTRACT,
            Blend.DIVIDE);
    private static final List<String> DIRECTIONS = List.of("", ", in reverse", ", ping-pong", ", ping-pong in reverse");

    private final Sprite sprite;
    private final Intake intake;
    private final SpriteTiming timing;
    private final SpritePictures pictures;
    private final Map<Integer, List<Lifted>> lifted = new HashMap<>();

    /** The layers that a z-index counts: Aseprite passes over those inside a hidden group. */
    private final List<Integer> counted;

    private int next;

    /** The cels of a layer that show some layers above or below it. They become a layer of their own there. */
    private record Lifted(int layer, int by) {}

    private AsepriteReader(Sprite sprite, Intake intake) throws IOException {
        this.sprite = sprite;
        this.intake = intake;
        timing = SpriteTiming.of(sprite.milliseconds, intake);
        int firstSwatch = sprite.bytesAPixel == 1
                ? intake.palette(new Palette(FileNames.stem(intake.file()), List.copyOf(sprite.colours.values())))
                : 0;
        pictures = new SpritePictures(sprite, firstSwatch, intake);
        counted = IntStream.range(0, sprite.layers.size())
                .filter(layer -> lineage(layer)
                        .skip(1)
                        .allMatch(group -> sprite.layers.get(group).visible()))
                .boxed()
                .toList();
        IntStream.range(0, sprite.layers.size())
                .boxed()
                .flatMap(layer ->
                        sprite.layers.get(layer).cels().values().stream().map(cel -> new Lifted(layer, cel.raised())))
                .filter(cels -> cels.by() != 0)
                .distinct()
                .sorted(Comparator.comparingInt((Lifted cels) -> order(cels)).thenComparingInt(Lifted::by))
                .forEach(cels -> lifted.computeIfAbsent(placeOf(cels), _ -> new ArrayList<>())
                        .add(cels));
    }

    /** Whether a file starts as a sprite does. Adobe's swatches have the same extension, {@code .ase}. */
    public static boolean reads(Path file) {
        try (InputStream in = Sources.open(file)) {
            byte[] start = in.readNBytes(6);
            return start.length == 6
                    && new Chunk(ByteBuffer.wrap(start)).skip(4).word() == Sprite.MAGIC;
        } catch (IOException _) {
            // Whoever reads it next says what is wrong with it.
            return false;
        }
    }

    public static Project read(Intake intake) throws IOException {
        byte[] bytes = Sources.readAll(intake.file(), Bundle.LARGEST_ENTRY_MB, "a sprite");
        try {
            Sprite sprite = new Sprite(new Chunk(ByteBuffer.wrap(bytes)), intake);
            AsepriteReader reader = new AsepriteReader(sprite, intake);
            Scene scene = intake.scene(sprite.size, Colour.CLEAR, reader.timing.rate(), reader.members(0));
            return intake.project(List.of(scene.withNotes(reader.notes())
                    .withFrames(reader.timing.starts().getLast() - 1)));
        } catch (BufferUnderflowException | IndexOutOfBoundsException damage) {
            throw new IOException("the sprite is damaged or cut off", damage);
        }
    }

    private int order(Lifted cels) {
        int found = Collections.binarySearch(counted, cels.layer());
        return (found < 0 ? -found - 1 : found) + cels.by();
    }

    /** The layer that lifted cels go just under, which is never inside a hidden group. */
    private int placeOf(Lifted cels) {
        int place = Math.max(0, order(cels) + (cels.by() > 0 ? 1 : 0));
        return place < counted.size() ? counted.get(place) : sprite.layers.size();
    }

    /** A layer and the groups that hold it, each of which comes before its members. */
    private IntStream lineage(int layer) {
        return IntStream.iterate(layer, inner -> inner >= 0, inner -> {
            int outer = sprite.layers.get(inner).level() == 0 ? -1 : inner - 1;
            while (outer >= 0
                    && sprite.layers.get(outer).level()
                            >= sprite.layers.get(inner).level()) {
                outer--;
            }
            return outer;
        });
    }

    private List<Layer> members(int level) throws IOException {
        if (level > Scene.DEEPEST_GROUP) {
            throw new IOException("its groups are nested more than " + Scene.DEEPEST_GROUP + " deep");
        }
        List<Layer> layers = new ArrayList<>();
        while (next < sprite.layers.size() && sprite.layers.get(next).level() >= level) {
            addLifted(layers);
            Sprite.SpriteLayer layer = sprite.layers.get(next++);
            layers.add(
                    layer.isGroup()
                            ? intake.layer(layer.name(), new Layer.Group(members(level + 1)), look(layer), sprite.size)
                            : column(layer, 0, look(layer)));
        }
        if (level == 0) {
            addLifted(layers);
        }
        return layers;
    }

    private void addLifted(List<Layer> layers) throws IOException {
        for (Lifted cels : lifted.getOrDefault(next, List.of())) {
            Sprite.SpriteLayer layer = sprite.layers.get(cels.layer());
            layers.add(column(
                    layer,
                    cels.by(),
                    look(layer)
                            .with(
                                    Look.Trait.HIDDEN,
                                    lineage(cels.layer())
                                            .anyMatch(outer ->
                                                    !sprite.layers.get(outer).visible()))));
        }
    }

    private Layer column(Sprite.SpriteLayer layer, int raised, Look look) throws IOException {
        ColumnBuilder timeline = new ColumnBuilder();
        Map<List<Integer>, Integer> drawings = new HashMap<>();
        for (Map.Entry<Integer, Sprite.SpriteCel> shown : layer.cels().entrySet()) {
            Sprite.SpriteCel cel = shown.getValue();
            if (cel.raised() != raised) {
                continue;
            }
            List<Integer> identity = List.of(cel.source(), cel.left(), cel.top(), cel.opacity());
            int drawing = drawings.containsKey(identity)
                    ? drawings.get(identity)
                    : intake.drawing(
                            Integer.toString(drawings.size() + 1), pictures.of(cel, layer), cel.left(), cel.top());
            drawings.put(identity, drawing);
            int start = timing.starts().get(shown.getKey());
            if (sprite.milliseconds.size() == 1) {
                timeline.from(start, drawing);
            } else {
                timeline.during(start, timing.starts().get(shown.getKey() + 1) - start, drawing);
            }
        }
        String name =
                raised == 0 ? layer.name() : layer.name() + (raised > 0 ? " raised " : " lowered ") + Math.abs(raised);
        return timeline.layer(name, look, intake, sprite.size);
    }

    private Look look(Sprite.SpriteLayer layer) {
        Look look = Look.PLAIN
                .with(Look.Trait.HIDDEN, !layer.visible())
                .with(Look.Trait.LOCKED, !layer.editable())
                .with(Look.Trait.TRACING, layer.reference());
        if (layer.isGroup() && !sprite.groupsBlend) {
            return look.with(Look.Trait.PASS_THROUGH, true);
        }
        if (layer.blend() >= BLENDS.size()) {
            intake.lose("the blend of '" + layer.name() + "' becomes normal");
        }
        return look.withBlend(layer.blend() < BLENDS.size() ? BLENDS.get(layer.blend()) : Blend.NORMAL)
                .withOpacity(sprite.layersFade && !layer.background() ? layer.opacity() / 255.0 : 1);
    }

    private Map<Integer, String> notes() {
        Map<Integer, String> notes = new HashMap<>();
        int frames = sprite.milliseconds.size();
        for (Sprite.Run run : sprite.runs) {
            if (run.first() < frames) {
                int last = timing.starts().get(Math.clamp(run.last(), run.first(), frames - 1) + 1) - 1;
                notes.merge(
                        timing.starts().get(run.first()),
                        run.name() + " (to frame " + last + DIRECTIONS.get(run.direction() % DIRECTIONS.size()) + ")",
                        (one, other) -> one + "; " + other);
            }
        }
        return notes;
    }
}
