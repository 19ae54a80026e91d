package org.pegbar.studio.speech;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.commands.speech.LipSyncCommand;
import org.pegbar.commands.speech.ReadingOptions;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.timing.Refusal;

/** The current layer as a speaker, whether it has a voice yet or not. */
record SpeakerInHand(Document document, Focus focus) {
    Optional<Layer> layer() {
        return focus.layer().map(layer -> Speakers.layer(document.project(), layer.name()));
    }

    String name() {
        return layer().map(Layer::name).orElseThrow(() -> new Refusal("choose a layer of mouths, or a puppet"));
    }

    /** Quick enough to ask after every change. */
    List<SpokenLine> lines() {
        return layer().map(layer -> Dialogue.lines(document.scene(), layer.name()))
                .orElse(List.of());
    }

    boolean speaks() {
        return !lines().isEmpty();
    }

    boolean isPuppet() {
        return layer().flatMap(layer -> PuppetLayer.find(document.project(), layer))
                .isPresent();
    }

    /** Whether it is plainly meant to speak: a puppet with a mouth, or a layer whose name or labels say that it is one. */
    boolean hasMouths() {
        return speaks()
                || layer().filter(layer -> Speakers.isMouth(document.project(), layer))
                        .isPresent();
    }

    /** The line on the current frame, or else the last. */
    Optional<SpokenLine> line() {
        List<SpokenLine> lines = lines().reversed();
        return lines.stream()
                .filter(line -> line.frames()
                        .filter(frames -> frames.contains(focus.frame().get()))
                        .isPresent())
                .findFirst()
                .or(() -> lines.stream().findFirst());
    }

    /** Listens to that line again, or else to the scene's last sound, on the selected frames if there are several. A line in a shared sound keeps to its own. */
    LipSyncCommand again(int on, String script, Optional<Path> shapes) {
        Optional<SpokenLine> line = line();
        List<SoundTrack> tracks = document.scene().sounds();
        Optional<String> track = line.flatMap(spoken -> IntStream.range(0, tracks.size())
                .filter(index -> tracks.get(index).lines().contains(spoken))
                .mapToObj(index -> Integer.toString(index + 1))
                .findFirst());
        return new LipSyncCommand(
                name(),
                Optional.empty(),
                1,
                track,
                focus.severalFrames()
                        .or(() -> line.filter(spoken -> tracks.stream()
                                        .anyMatch(each -> each.lines().size() > 1
                                                && each.lines().contains(spoken)))
                                .flatMap(SpokenLine::frames)),
                shapes,
                new ReadingOptions(
                        on,
                        Optional.empty(),
                        Optional.of(script.strip()).filter(text -> !text.isEmpty()),
                        Optional.empty()));
    }
}
