package org.pegbar.io.exchange.toonz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.io.FileFault;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Refusal;
import org.w3c.dom.Element;

/** A level that a scene exposes: a painted one, a picture, or numbered pictures. Its files are read when first needed. */
final class SceneLevel {
    private static final Pattern NUMBERED = Pattern.compile("(.*[._])(\\.\\w+)");
    private static final Pattern LABEL = Pattern.compile("(\\d{1,9})(.*)");
    private static final double MILLIMETRES_AN_INCH = 25.4;

    private final ToonzTag tag;
    private final String path;
    private final ToonzFolders folders;
    private final Intake intake;
    private Optional<PaintedLevel> painted = Optional.empty();
    private boolean lost;

    SceneLevel(ToonzTag tag, ToonzFolders folders, Intake intake) {
        this.tag = tag;
        this.folders = folders;
        this.intake = intake;
        path = tag.at("path").word(0);
    }

    String name() {
        return tag.words().isEmpty() ? tag.at("name").word(0) : tag.words().getLast();
    }

    /** Empty, and among the losses, if it cannot be read. */
    Optional<LevelPicture> picture(String label) {
        if (lost) {
            return Optional.empty();
        }
        try {
            Optional<LevelPicture> picture = read(label);
            if (picture.isEmpty()) {
                intake.lose("some drawings of '" + path + "' are not in the project's folder");
            }
            return picture.map(found -> tag.at("info").attribute("dpiType").equals("image")
                    ? found
                    : new LevelPicture(found.cel(), found.size(), tag.at("info").attribute("dpix", found.dpi())));
        } catch (IOException | Refusal failure) {
            lost = true;
            intake.lose(
                    "the level '" + (path.isEmpty() ? name() : path) + "' is left out: " + FileFault.explain(failure));
            return Optional.empty();
        }
    }

    private Optional<LevelPicture> read(String label) throws IOException {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (tag.name().equals("childLevel")) {
            throw new IOException("it is a sub-xsheet; explode it in OpenToonz");
        }
        if (extension.equals("tlv")) {
            if (painted.isEmpty()) {
                painted = Optional.of(new PaintedLevel(
                        folders.find(path).orElseThrow(() -> new IOException("it is not in the project's folder")),
                        intake));
            }
            return painted.get().picture(label);
        }
        if (!Pictures.EXTENSIONS.contains(extension)) {
            throw new IOException("convert it to a Toonz raster level or to PNG in OpenToonz");
        }
        for (String name : fileNames(label)) {
            Optional<Path> file = folders.find(name);
            if (file.isPresent()) {
                Raster raster = Pictures.read(file.get());
                intake.unpacked(raster.pixels().length, file.get());
                if (tag.at("info").attribute("whiteTransp", 0) != 0) {
                    int[] pixels = raster.pixels();
                    Arrays.setAll(pixels, at -> pixels[at] == Colour.WHITE.pixel() ? 0 : pixels[at]);
                }
                return Optional.of(new LevelPicture(
                        Cel.of(raster),
                        raster.size(),
                        tag.at("info").attribute("dpiType").equals("image") ? dpi(file.get()) : 0));
            }
        }
        return Optional.empty();
    }

    /** {@code A..png} stands for {@code A.0001.png} and so on, and {@code A_.png} for {@code A_0001.png}. */
    private List<String> fileNames(String label) {
        Matcher numbered = NUMBERED.matcher(path);
        Matcher parts = LABEL.matcher(label);
        if (!numbered.matches() || !parts.matches()) {
            return List.of(path);
        }
        return IntStream.of(4, 1, 2, 3, 5, 6)
                .mapToObj(digits -> numbered.group(1)
                        + "0".repeat(Math.max(0, digits - parts.group(1).length()))
                        + label
                        + numbered.group(2))
                .toList();
    }

    private static double dpi(Path file) throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return 0;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                Element tree = (Element)
                        reader.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName);
                return tree.getElementsByTagName("HorizontalPixelSize").item(0) instanceof Element size
                        ? Numbers.rounded(MILLIMETRES_AN_INCH / Numbers.parse(size.getAttribute("value")), 1)
                        : 0;
            } finally {
                reader.dispose();
            }
        }
    }
}
