package org.pegbar.film.archive;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/**
 * A layer, a frame or a scene as it was when it was filed. It has a small library of its own, so nothing that happens
 * to the film afterwards changes it; pixels that both have are stored once.
 *
 * @param scene the scene itself, or one that holds just the layer or the frame's picture
 * @param notes words to find it by
 */
public record Filed(Kind kind, String name, String notes, Scene scene, Library library) {
    /** The three libraries. */
    public enum Kind {
        LAYER,
        FRAME,
        SCENE
    }

    /** Whether every word is part of its name, notes, caption or layers' names, whatever the case and accents. */
    public boolean matches(String words) {
        String known = plain(Stream.concat(
                        Stream.of(kind.name(), name, notes, scene.panel().caption()),
                        scene.allLayers().stream().map(Layer::name))
                .collect(Collectors.joining(" ")));
        return Pattern.compile("\\s+").splitAsStream(plain(words)).allMatch(known::contains);
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    public Filed withName(String changed) {
        return new Filed(kind, changed, notes, scene, library);
    }
}
