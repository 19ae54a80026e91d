package org.pegbar.film.edit;

import java.util.function.Predicate;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StaleHints;
import org.pegbar.film.inbetween.StoredMatches;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.puppet.KeyActing;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.timing.Refusal;

/** The step after every edit, which holds the rules that no single command should have to remember. */
public final class Settling {
    private Settling() {}

    /** The project as an edit leaves it, or a refusal if the edit changed a locked layer or took a peg's name. */
    public static Project after(Project before, Project edited) {
        Project after = edited == before ? edited : Dialogue.kept(before, edited);
        if (after != before) {
            Locks.require(before, after);
            requirePuppetsKept(before.library().drawings(), after.library().drawings());
            requirePegsUnhidden(before, after);
        }
        return despiteLocks(before, after);
    }

    /** The same, for an edit that moves everything alike, and so changes no layer against the others. */
    public static Project despiteLocks(Project before, Project after) {
        return after == before
                ? after
                : StoredMatches.after(
                        before,
                        StaleHints.after(
                                before,
                                Leftovers.drop(
                                        before,
                                        cameraNamedOnce(
                                                FilmMusic.kept(before, Mattes.kept(before, KeyActing.kept(after)))))));
    }

    /** A puppet stands for a drawing on every frame, so work that is done to each drawing must not take it for one. */
    private static void requirePuppetsKept(Shelf<Drawing> before, Shelf<Drawing> after) {
        if (after != before
                && after.changedSince(before)
                        .anyMatch(number -> before.get(number).artwork() instanceof Rigged
                                && after.find(number)
                                        .filter(now -> !(now.artwork() instanceof Rigged))
                                        .isPresent())) {
            throw Rigged.notADrawing();
        }
    }

    /** Commands would mean the layer by that name, and never the peg. An older project may have such a pair already. */
    private static void requirePegsUnhidden(Project before, Project after) {
        if (before.scenes().isEmpty()
                || after.scenes().isEmpty()
                || !before.scene().name().equals(after.scene().name())) {
            return;
        }
        for (String peg : before.scene().rig().pegs().keySet()) {
            if (isHidden(peg, after.scene()) && before.scenes().stream().noneMatch(scene -> isHidden(peg, scene))) {
                throw new Refusal("there is already a peg named '" + peg + "'; give the layer another name");
            }
        }
    }

    private static boolean isHidden(String peg, Scene scene) {
        return scene.rig().pegs().containsKey(peg)
                && scene.allLayers().stream().anyMatch(layer -> layer.name().equals(peg));
    }

    /** A layer that came in as {@code camera}, from a picture of that name for one, is numbered. */
    private static Project cameraNamedOnce(Project project) {
        Predicate<Layer> usurps = layer -> layer.name().equals(Rig.CAMERA);
        if (project.scenes().isEmpty() || project.scene().allLayers().stream().noneMatch(usurps)) {
            return project;
        }
        String free = project.scene().unusedLayerName(Rig.CAMERA);
        return project.changeLayer(Rig.CAMERA, layer -> layer.withName(free));
    }
}
