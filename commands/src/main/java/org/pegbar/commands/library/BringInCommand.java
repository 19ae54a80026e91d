package org.pegbar.commands.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Cycle;
import org.pegbar.film.archive.Filed;
import org.pegbar.film.rework.NamedPegs;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.project.SavedProject;

@Declared(
        help =
                "Brings things from another project into this one's library: what is filed there, its scenes and their layers, and its cycles. The other project is not needed afterwards.",
        examples = {"bring-in pilot.pegbar", "bring-in pilot.pegbar --only clouds plane"})
public record BringInCommand(
        @Param(value = "the other project", positional = true)
        Path project,

        @Param(value = "just these; without this, everything but single layers of its scenes", label = "NAME")
        List<String> only)
        implements Command {
    @Override
    public Edit resolve(Project here, Context context) throws IOException {
        try (SavedProject saved = SavedProject.open(project)) {
            saved.loss().ifPresent(loss -> context.notices().accept(project + " " + loss));
            Project other = saved.project();
            List<Filed> chosen = only.isEmpty()
                    ? filedAndScenes(other).toList()
                    : only.stream()
                            .map(name -> Names.pick("library item", name, offered(other), Filed::name))
                            .toList();
            List<Filed> brought = new ArrayList<>();
            for (Filed thing : chosen) {
                context.progress().reached(brought.size(), chosen.size());
                Transplant transplant = Transplant.outOfFile(thing.library(), context::keep);
                Scene scene = transplant.scene(thing.scene());
                brought.add(new Filed(thing.kind(), thing.name(), thing.notes(), scene, transplant.library()));
            }
            List<Cycle> cycles = only.isEmpty() ? other.archive().cycles() : List.of();
            return now -> now.withArchive(added(now.archive(), brought, cycles));
        }
    }

    private static Stream<Filed> filedAndScenes(Project other) {
        return Stream.concat(
                other.archive().filed().stream(),
                other.scenes().stream()
                        .map(scene -> new Filed(Filed.Kind.SCENE, scene.name(), "", scene, other.library())));
    }

    private static List<Filed> offered(Project other) {
        Stream<Filed> layers = other.scenes().stream()
                .flatMap(scene -> scene.allLayers().stream()
                        .map(layer -> new Filed(
                                Filed.Kind.LAYER, layer.name(), "", NamedPegs.alone(layer, scene), other.library())));
        return Stream.concat(filedAndScenes(other), layers).toList();
    }

    /** Nothing here is replaced: a name that is taken gets a number. */
    private static Archive added(Archive archive, List<Filed> things, List<Cycle> cycles) {
        Archive more = archive;
        for (Filed thing : things) {
            more = more.with(thing.withName(more.unusedName(thing.name())));
        }
        for (Cycle cycle : cycles) {
            if (!more.cycles().contains(cycle)) {
                more = more.with(new Cycle(
                        Names.unused(
                                cycle.name(),
                                more.cycles().stream().map(Cycle::name).toList()),
                        cycle.lines()));
            }
        }
        return more;
    }
}
