package org.pegbar.bench.colouring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Ground;
import org.pegbar.bench.measure.Setups;
import org.pegbar.body.acting.Style;
import org.pegbar.body.pose.Take;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Casting;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.render.Film;
import org.pegbar.io.puppet.Puppets;
import org.pegbar.io.write.Png;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.StoredTake;

/**
 * Renders shots of the bundled puppets for colouring to be trained on: {@code PuppetShots FOLDER FIRST_SEED COUNT}. Each
 * shot is a folder with {@code lines}, {@code paints} and {@code places} in it, as {@link SeparatedPuppet} describes them.
 * Its last drawing is from much later in the take, and stands for another shot.
 */
public final class PuppetShots {
    private static final int DRAWINGS = 16;
    private static final int FRAMES_TO_OTHER_SHOT = 36;
    private static final String LAYER = "actor";

    /** The width of a bundled puppet's line, as a share of its height. */
    private static final double LINE_WIDTH = 0.008;

    private PuppetShots() {}

    public static void main(String[] words) throws IOException {
        List<SeparatedPuppet> cast = new ArrayList<>();
        for (String name : Puppets.BUNDLED) {
            Puppet puppet = Puppets.read(Path.of(name)).orElseThrow();
            cast.add(SeparatedPuppet.of(puppet, true));
            cast.add(SeparatedPuppet.of(puppet, false));
        }
        int first = Integer.parseInt(words[1]);
        for (int shot = 0; shot < Integer.parseInt(words[2]); shot++) {
            render(
                    cast.get(shot % cast.size()),
                    new SplittableRandom(first + shot),
                    Path.of(words[0], String.valueOf(shot)));
        }
    }

    private static void render(SeparatedPuppet puppet, SplittableRandom random, Path folder) throws IOException {
        Size size = random.nextBoolean() ? new Size(448, 256) : new Size(512, 448);
        double heightPx =
                size.height() * (random.nextBoolean() ? random.nextDouble(0.7, 0.9) : random.nextDouble(1, 1.6));
        int step = random.nextInt(1, 5);
        int[] frames = IntStream.range(0, DRAWINGS)
                .map(index -> 1 + index * step + (index == DRAWINGS - 1 ? FRAMES_TO_OTHER_SHOT : 0))
                .toArray();
        Project shot = staged(puppet.lines(), size, heightPx, frames[DRAWINGS - 1], random);
        String thinned = String.format(
                Locale.ROOT, "effect camera thicken --by %.2f", -random.nextDouble(0.3) * LINE_WIDTH * heightPx);
        write(
                Setups.run(shot, thinned),
                frames,
                folder.resolve("lines"),
                pixel -> Pixels.over(pixel, Ground.WHITE.pixel()));
        PuppetLayer actor = PuppetLayer.named(shot, LAYER);
        write(actor.repaint(puppet.paints()), frames, folder.resolve("paints"), puppet::paintOf);
        write(actor.repaint(puppet.places()), frames, folder.resolve("places"), pixel -> pixel);
    }

    private static Project staged(Puppet puppet, Size size, double heightPx, int lastFrame, SplittableRandom random)
            throws IOException {
        Project empty = Setups.run("new --size %s --paper none%npuppet knight --layer %s".formatted(size, LAYER));
        Take take = InventedTake.of(random, lastFrame / 24.0 + 1);
        Project cast = Casting.keep(
                PuppetLayer.named(empty, LAYER).reshape(_ -> puppet),
                new StoredTake("invented", take, Optional.of(Framing.AS_SEEN), 1));
        double scale = heightPx / puppet.bounds().height();
        Point feet = new Point(size.width() * random.nextDouble(0.4, 0.6), 0.1 * size.height() + heightPx);
        Point shift = feet.minus(puppet.footing());
        return Setups.run(
                cast,
                String.format(
                        Locale.ROOT,
                        """
                        perform actor --take invented --style %s
                        key actor --frame 1 --at %.0f,%.0f --scale-x %.4f --scale-y %.4f
                        effect camera boil --amount %.2f --size %.0f --on 1 --tracings 99 --seed %d
                        effect camera ripple --amount %.2f --size %.0f --angle %d
                        """,
                        Style.values()[random.nextInt(Style.values().length)],
                        shift.x(),
                        shift.y(),
                        scale * random.nextDouble(0.8, 1.3),
                        scale,
                        heightPx * random.nextDouble(0.002, 0.012),
                        heightPx * random.nextDouble(0.06, 0.2),
                        random.nextInt(9999),
                        heightPx * Math.max(0, random.nextDouble(-0.02, 0.02)),
                        heightPx * random.nextDouble(0.3, 0.8),
                        random.nextInt(360)));
    }

    private static void write(Project shot, int[] frames, Path folder, IntUnaryOperator finish) throws IOException {
        Files.createDirectories(folder);
        Footage footage = new Film(shot).footage();
        for (int index = 0; index < frames.length; index++) {
            Raster picture = footage.picture(frames[index] - 1).draw();
            Arrays.setAll(picture.pixels(), i -> finish.applyAsInt(picture.pixels()[i]));
            Png.write(picture, folder.resolve(index + ".png"));
        }
    }
}
