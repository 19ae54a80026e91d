package org.pegbar.io.project.migration;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Filed;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A puppet was a numbered role, and its column held a drawing for every stance. Now the column holds the puppet, and the
 * layer has tracks. The x-sheet may have retimed those stances without the role knowing, so they are the truth: they come
 * over in a track of their own, which {@link ShownStances} then turns into keys or an acted take.
 */
final class PuppetsToTracks implements Migration {
    @Override
    public void rewrite(ProjectTree project) {
        for (ProjectTree.Scope scope : project.scopes()) {
            ObjectNode cast = (ObjectNode) scope.library().get("cast");
            Map<Integer, ObjectNode> roles = ProjectTree.shelved(cast.remove("roles"));
            roles.values().forEach(role -> role.withObjectProperty("puppet").put("creases", false));
            if (!roles.isEmpty()) {
                rewrite(scope, roles);
            }
        }
    }

    private static void rewrite(ProjectTree.Scope scope, Map<Integer, ObjectNode> roles) {
        ObjectNode shelf = (ObjectNode) scope.library().get("drawings");
        Map<Integer, ObjectNode> drawings = ProjectTree.shelved(shelf);
        Set<Integer> stances = new HashSet<>();
        scope.layers().forEach(layer -> rewrite(layer, roles, drawings, shelf, stances));
        scope.layers()
                .forEach(layer -> layer.get("content")
                        .path("exposures")
                        .forEach(kept -> stances.remove(kept.get("drawing").asInt())));
        for (JsonNode leg : shelf.findValues("leg")) {
            List.of("from", "to").forEach(end -> stances.remove(leg.get(end).asInt()));
        }
        shelf.get("pages")
                .forEach(page -> ((ObjectNode) page)
                        .properties()
                        .removeIf(entry -> stances.contains(Integer.valueOf(entry.getKey()))));
        Stream.concat(Stream.of(shelf), scope.scenes().stream())
                .flatMap(holder -> new ProjectTree(holder).ofKind("Posed").stream())
                .forEach(posed ->
                        posed.set("puppet", role(roles, posed.remove("role")).get("puppet")));
    }

    private static void rewrite(
            ObjectNode layer,
            Map<Integer, ObjectNode> roles,
            Map<Integer, ObjectNode> drawings,
            ObjectNode shelf,
            Set<Integer> stances) {
        ObjectNode tracks = (ObjectNode) layer.get("peg").get("tracks").get("byProperty");
        int puppet = shelf.get("nextNumber").asInt();
        JsonNode role = null;
        for (JsonNode exposure : layer.get("content").path("exposures")) {
            ObjectNode drawing = drawings.get(exposure.get("drawing").asInt());
            if (drawing == null) {
                continue;
            }
            JsonNode artwork = drawing.get("artwork");
            if (!artwork.get("@kind").asString().equals("Posed")
                    || (role != null && !role.equals(artwork.get("role")))) {
                continue;
            }
            if (role == null) {
                role = artwork.get("role");
                ProjectTree.shelve(shelf, rigged(drawing, role(roles, role), tracks));
            }
            key(tracks, ShownStances.TRACK, exposure.get("frame"), hold(tracks))
                    .put("@kind", "Standing")
                    .set("stance", artwork.get("stance"));
            stances.add(exposure.get("drawing").asInt());
            ((ObjectNode) exposure).put("drawing", puppet);
        }
    }

    /** The puppet as a drawing. Its role's pose keys, and the frame on which its take starts, go into the tracks. */
    private static ObjectNode rigged(ObjectNode like, ObjectNode old, ObjectNode tracks) {
        ObjectNode role = old.deepCopy();
        for (JsonNode pose : role.path("keys")) {
            key(tracks, "pose", pose.get("frame"), pose.get("ease"))
                    .put("@kind", "Standing")
                    .set("stance", pose.get("stance"));
        }
        if (role.get("performance") instanceof ObjectNode performance) {
            key(tracks, "take", performance.remove("frame"), hold(tracks))
                    .put("@kind", "Playhead")
                    .set("seconds", performance.get("fromSeconds"));
        }
        ObjectNode drawing = like.deepCopy().put("label", "puppet").put("mark", "KEY");
        drawing.putObject("artwork").put("@kind", "Rigged").set("role", role.without(List.of("keys", "cues")));
        return drawing;
    }

    /** Adds a key, and gives its value to fill in. */
    private static ObjectNode key(ObjectNode tracks, String property, JsonNode frame, JsonNode ease) {
        ObjectNode key =
                tracks.withObjectProperty(property).withArrayProperty("keys").addObject();
        return key.set("frame", frame).set("ease", ease).putObject("value");
    }

    private static ObjectNode hold(ObjectNode any) {
        return any.objectNode().put("x1", 1).put("y1", 0).put("x2", 1).put("y2", 0);
    }

    private static ObjectNode role(Map<Integer, ObjectNode> roles, JsonNode number) {
        return Objects.requireNonNull(roles.get(number.asInt()));
    }

    @Override
    public Project complete(Project project) {
        Archive archive = project.archive();
        for (Filed old : archive.filed()) {
            Project alone = Project.EMPTY.withLibrary(old.library()).add(old.scene());
            Project settled = ShownStances.settled(alone);
            archive = settled == alone
                    ? archive
                    : archive.with(new Filed(old.kind(), old.name(), old.notes(), settled.scene(), settled.library()));
        }
        return ShownStances.settled(project).withArchive(archive);
    }
}
