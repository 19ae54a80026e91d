package org.pegbar.commands.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Context;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.OpenRasterReader;
import org.pegbar.io.exchange.PencilReader;
import org.pegbar.io.exchange.XdtsReader;
import org.pegbar.io.psd.PsdReader;

/** Other programs' projects: which there are, and the reading of one. */
public final class LayeredFile {
    /** Their extensions. */
    public static final Set<String> EXTENSIONS = Set.of("ora", "psd", "psb", "xdts", "pclx", "pcl");

    private LayeredFile() {}

    public static boolean is(Path file) {
        return EXTENSIONS.contains(FileNames.extension(file)) && !Files.isDirectory(file);
    }

    /** The file as a project of its own. What could not be kept goes to the notices. */
    static Project read(Path file, Context context) throws FileFault {
        try {
            Intake intake = new Intake(file, context.store(), context.progress());
            Project project = switch (FileNames.extension(file)) {
                case "ora" -> OpenRasterReader.read(intake);
                case "psd", "psb" -> PsdReader.read(intake);
                case "xdts" -> XdtsReader.read(intake);
                default -> PencilReader.read(intake);
            };
            intake.losses().forEach(loss -> context.notices().accept(FileNames.name(file) + ": " + loss));
            return project;
        } catch (IOException | IllegalArgumentException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /**
     * Puts the layers and sound of a file's first scene above those of the current scene.
     *
     * @param group the name of a group to hold them, if they are to have one
     */
    static Project merge(Project file, Project into, Optional<String> group, UnaryOperator<Layer> place) {
        Transplant transplant = new Transplant(file.library(), into.library());
        Scene arriving = transplant.scene(file.scene());
        Scene scene = into.scene();
        Set<String> taken = scene.allLayers().stream().map(Layer::name).collect(Collectors.toCollection(HashSet::new));
        group.ifPresent(taken::add);
        List<Layer> layers = renamed(arriving.layers(), taken);
        for (Layer layer : group.map(name -> List.of(
                        Layer.of(name, new Layer.Group(layers), arriving.field().centre())))
                .orElse(layers)) {
            scene = scene.add(place.apply(layer));
        }
        Scene merged = scene.withSounds(Stream.concat(scene.sounds().stream(), arriving.sounds().stream())
                .toList());
        return into.withLibrary(transplant.library()).changeScene(_ -> merged);
    }

    private static List<Layer> renamed(List<Layer> layers, Set<String> taken) {
        List<Layer> renamed = new ArrayList<>();
        for (Layer layer : layers) {
            Layer named =
                    layer.withName(taken.contains(layer.name()) ? Names.unused(layer.name(), taken) : layer.name());
            taken.add(named.name());
            renamed.add(
                    layer.content() instanceof Layer.Group(List<Layer> members)
                            ? named.withContent(new Layer.Group(renamed(members, taken)))
                            : named);
        }
        return renamed;
    }
}
