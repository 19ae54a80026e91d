package org.pegbar.commands.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.aseprite.AsepriteReader;
import org.pegbar.io.exchange.krita.KritaReader;
import org.pegbar.io.exchange.oca.OcaReader;
import org.pegbar.io.exchange.openraster.OpenRasterReader;
import org.pegbar.io.exchange.pencil.PencilReader;
import org.pegbar.io.exchange.toonz.PaintedLevel;
import org.pegbar.io.exchange.toonz.ToonzSceneReader;
import org.pegbar.io.exchange.xdts.XdtsReader;
import org.pegbar.io.psd.PsdReader;
import org.pegbar.timing.Refusal;

/** Other programs' projects: which there are, and the reading of one. */
public final class LayeredFile {
    /** Their extensions. */
    public static final Set<String> EXTENSIONS =
            Set.of("ora", "psd", "psb", "xdts", "pclx", "pcl", "kra", "oca", "tlv", "tnz", "aseprite", "ase");

    private LayeredFile() {}

    public static boolean is(Path file) {
        if (FileNames.extension(file).equals("ase")) {
            return AsepriteReader.reads(file);
        }
        return EXTENSIONS.contains(FileNames.extension(file))
                && (!Files.isDirectory(file) || FileNames.extension(file).equals(OcaReader.EXTENSION));
    }

    /** The file as a project of its own. What could not be kept goes to the notices. */
    static Project read(Path file, boolean clearPaper, Context context) throws FileFault {
        if (clearPaper && !FileNames.extension(file).equals("xdts")) {
            throw new Misuse(
                    "--clear-paper is for pictures and XDTS sheets; a layered file keeps its own transparency");
        }
        try {
            Intake intake = new Intake(file, context.store(), context.progress());
            Project project = switch (FileNames.extension(file)) {
                case "ora" -> OpenRasterReader.read(intake);
                case "psd", "psb" -> PsdReader.read(intake);
                case "kra" -> KritaReader.read(intake);
                case "oca" -> OcaReader.read(intake);
                case "tlv" -> PaintedLevel.read(intake);
                case "tnz" -> ToonzSceneReader.read(intake);
                case "aseprite", "ase" -> AsepriteReader.read(intake);
                case "xdts" -> XdtsReader.read(intake, clearPaper);
                default -> PencilReader.read(intake);
            };
            intake.losses().forEach(loss -> context.notices().accept(FileNames.name(file) + ": " + loss));
            return project;
        } catch (IOException | Refusal failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** What a file has that stays behind when it is {@link #merge}d into a scene. */
    static List<String> leftBehind(Project file, Scene into) {
        List<String> losses = new ArrayList<>();
        Scene first = file.scene();
        file.scenes().stream()
                .filter(scene -> scene != first)
                .forEach(scene -> losses.add("its scene '" + scene.name() + "' is left out; open the file to have it"));
        if (first.rig().camera().curves().entrySet().stream()
                .anyMatch(curve -> curve.getValue().keys().stream()
                        .anyMatch(key -> key.value() != curve.getKey().rest()))) {
            losses.add("its camera is left out; open the file to have it");
        }
        if (file.sceneLength() > 1 && !first.rate().equals(into.rate())) {
            losses.add("its frames were timed at " + first.rate() + " a second, and now play at " + into.rate());
        }
        return losses;
    }

    /** * Puts the layers, notes and sound of a file's first scene above those of the current scene.
     *
     * @param group the name of a group to hold them, if they are to have one
     */
    static Project merge(Project file, Project into, Optional<String> group, UnaryOperator<Layer> place) {
        Transplant transplant = new Transplant(file.library(), into.library());
        Scene arriving = transplant.scene(file.scene());
        Scene scene = into.scene();
        List<String> taken =
                new ArrayList<>(Stream.concat(scene.allLayers().stream().map(Layer::name), group.stream())
                        .toList());
        taken.addAll(scene.rig().pegs().keySet());
        Map<String, String> pegNames = new HashMap<>();
        for (String peg : arriving.rig().pegs().keySet()) {
            taken.add(Names.unused(peg, taken));
            pegNames.put(peg, taken.getLast());
        }
        UnaryOperator<Peg> rehung = peg -> peg.withParent(peg.parent().map(pegNames::get));
        for (Map.Entry<String, String> peg : pegNames.entrySet()) {
            scene = scene.withRig(scene.rig().withPeg(peg.getValue(), rehung.apply(arriving.peg(peg.getKey()))));
        }
        List<Layer> layers = Names.apartFrom(
                taken,
                arriving.layers().stream().map(layer -> rehung(layer, rehung)).toList());
        for (Layer layer : group.map(name -> List.of(
                        Layer.of(name, new Layer.Group(layers), arriving.field().centre())))
                .orElse(layers)) {
            scene = scene.add(place.apply(layer));
        }
        Scene merged = scene.changeNotes(notes -> arriving.notes()
                        .forEach((frame, note) -> notes.merge(frame, note, (own, other) -> own + "; " + other)))
                .withSounds(Stream.concat(scene.sounds().stream(), arriving.sounds().stream())
                        .toList());
        return into.withLibrary(transplant.library()).changeScene(_ -> merged);
    }

    private static Layer rehung(Layer layer, UnaryOperator<Peg> change) {
        return layer.withPeg(change.apply(layer.peg())).changeMembers(member -> rehung(member, change));
    }
}
