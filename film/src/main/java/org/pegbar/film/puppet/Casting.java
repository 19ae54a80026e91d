package org.pegbar.film.puppet;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pegbar.body.pose.TakePart;
import org.pegbar.film.Project;
import org.pegbar.film.library.Cast;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Names;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Performance;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.puppet.act.View;

/** Keeps a project's takes, and hands them to its puppets. */
public final class Casting {
    private Casting() {}

    /** With a take added, under its own name or a numbered one. */
    public static Project keep(Project project, StoredTake recording) {
        Shelf<StoredTake> takes = takes(project);
        String name = Names.unused(
                recording.name(),
                takes.numbers().mapToObj(number -> takes.get(number).name()).toList());
        return withTakes(project, takes.add(recording.withName(name)));
    }

    /** The name of the take that was kept last. */
    public static String newest(Project project) {
        return takes(project).get(takes(project).numbers().max().orElseThrow()).name();
    }

    public static Optional<Integer> find(Project project, String name) {
        return Names.find(
                name,
                takes(project).numbers().boxed().toList(),
                number -> takes(project).get(number).name());
    }

    /** The number of the take with this name, or a refusal that lists the right ones. */
    public static int named(Project project, String name) {
        return Names.pick(
                "take",
                name,
                takes(project).numbers().boxed().toList(),
                number -> takes(project).get(number).name());
    }

    /** A role that performs the whole of a take, from its best side. */
    public static Role given(Project project, Role role, int number) {
        StoredTake recording = takes(project).get(number);
        Framing framing = recording
                .framing()
                .orElseGet(() -> Framing.AS_SEEN.withView(View.best(recording.take(), role.puppet())));
        return role.with(new Performance(number, 0, recording.take().lengthSeconds(), framing));
    }

    /** Without a take. The puppets that performed it, in any scene, go back to their pose keys. */
    public static Project remove(Project project, int number) {
        Project changed = project;
        for (int scene = 0; scene < project.scenes().size(); scene++) {
            for (Layer layer : project.scenes().get(scene).allLayers()) {
                Project there = changed.withScenes(changed.scenes(), scene);
                changed = PuppetLayer.find(there, layer)
                        .filter(cast -> !partsOf(cast.role(), number).isEmpty())
                        .map(cast -> new Passes(there, layer.name()).without(partsOf(cast.role(), number)))
                        .orElse(there);
            }
        }
        return withTakes(
                changed.withScenes(changed.scenes(), project.current()),
                takes(project).without(number));
    }

    /** The parts of a role that perform a take. */
    public static Set<TakePart> partsOf(Role role, int number) {
        return TakePart.ALL.stream()
                .filter(part -> role.performanceOf(part)
                        .filter(shown -> shown.recording() == number)
                        .isPresent())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(TakePart.class)));
    }

    private static Shelf<StoredTake> takes(Project project) {
        return project.library().cast().takes();
    }

    private static Project withTakes(Project project, Shelf<StoredTake> takes) {
        return project.withLibrary(project.library().withCast(new Cast(takes)));
    }
}
