package org.pegbar.film.puppet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.puppet.act.ActedKeys;
import org.pegbar.puppet.act.Role;
import org.pegbar.timing.FrameRate;

/** Keeps what is stored of acted pose keys in step with the keys, however those were moved, eased or retimed. */
public final class KeyActing {
    private KeyActing() {}

    /** The project with any keys acted that have changed. Linked layers share a puppet, which holds the acting of each one's keys. */
    public static Project kept(Project project) {
        Map<Integer, List<ActedKeys>> wanted = new HashMap<>();
        for (Scene scene : project.scenes()) {
            for (Layer layer : scene.allLayers()) {
                Optional.of(layer)
                        .filter(_ ->
                                !layer.peg().tracks().get(PuppetTracks.POSE).isEmpty())
                        .flatMap(_ -> PuppetLayer.find(project, layer))
                        .filter(cast -> cast.role().puppet().byHand().actsKeys()
                                && !cast.tracks().hasTake())
                        .ifPresent(cast -> wanted.computeIfAbsent(cast.number(), _ -> new ArrayList<>())
                                .add(acted(cast, scene.rate())));
            }
        }
        Project kept = project;
        for (Map.Entry<Integer, List<ActedKeys>> puppet : wanted.entrySet()) {
            kept = storing(kept, puppet.getKey(), puppet.getValue());
        }
        return kept;
    }

    private static ActedKeys acted(PuppetLayer cast, FrameRate rate) {
        PuppetTracks tracks = cast.tracks();
        Role onOnes = cast.role().withStep(1);
        return tracks.acted(onOnes)
                .filter(stored -> stored.rate().equals(rate))
                .orElseGet(() -> ActedKeys.of(onOnes, tracks.poseKeys(), frame -> tracks.posed(onOnes, frame), rate));
    }

    private static Project storing(Project project, int number, List<ActedKeys> acted) {
        Role role = ((Rigged) project.library().drawings().get(number).artwork()).role();
        return role.actedKeys().equals(acted)
                ? project
                : project.withArtwork(number, new Rigged(role.withActedKeys(acted)));
    }
}
