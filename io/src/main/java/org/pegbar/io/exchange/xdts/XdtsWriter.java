package org.pegbar.io.exchange.xdts;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Digest;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Baking;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.exchange.Solo;
import org.pegbar.io.json.RecordWriter;
import org.pegbar.io.write.Png;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Writes a scene as an XDTS sheet, with a folder of cels for each layer. The sheet has no pegs, so moves are drawn into the cels. */
public record XdtsWriter(Project project, Frames frames, Staging staging, List<String> losses) {
    /** Returns what could not be kept. */
    public static List<String> write(Project project, Frames frames, Path file, Progress progress) throws IOException {
        try (Staging staging = new Staging(FileNames.folder(file))) {
            XdtsWriter writer = new XdtsWriter(Baking.all(project), frames, staging, new ArrayList<>());
            String json = new String(RecordWriter.write(writer.sheet(progress)), StandardCharsets.UTF_8);
            Files.writeString(staging.file(FileNames.name(file)), XdtsReader.FIRST_LINE + "\n" + json + "\n");
            staging.publish();
            return writer.losses;
        } catch (IOException | UncheckedIOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    record Sheet(int version, List<Table> timeTables) {}

    record Table(String name, int duration, List<Header> timeTableHeaders, List<Part> fields) {}

    record Header(int fieldId, List<String> names) {}

    record Part(int fieldId, List<Track> tracks) {}

    record Track(int trackNo, List<Entry> frames) {}

    record Entry(int frame, List<Data> data) {
        static Entry of(int frame, String... values) {
            return new Entry(frame, List.of(new Data(0, List.of(values))));
        }
    }

    record Data(int id, List<String> values) {}

    private Sheet sheet(Progress progress) throws IOException {
        Scene scene = project.scene();
        List<Solo> solos = Solo.of(project.withScenes(List.of(scene), 0), losses::add);
        List<Track> tracks = new ArrayList<>();
        for (Solo solo : solos) {
            progress.reached(tracks.size(), solos.size());
            tracks.add(new Track(tracks.size(), cels(solo)));
        }
        List<Entry> dialogue = scene.notes().entrySet().stream()
                .filter(note -> frames.contains(note.getKey()))
                .map(note -> Entry.of(note.getKey() - frames.first(), "", note.getValue()))
                .toList();
        if (project.scenes().size() > 1) {
            losses.add("it holds one scene: " + scene.name());
        }
        if (!scene.sounds().isEmpty()
                || !scene.rate().equals(FrameRate.FILM)
                || !Set.of(Colour.WHITE, Colour.CLEAR).contains(scene.field().paper())) {
            losses.add("a sheet has no sound, rate or colour of paper");
        }
        List<Header> headers = new ArrayList<>(List.of(
                new Header(XdtsReader.CELS, solos.stream().map(Solo::fileName).toList())));
        List<Part> parts = new ArrayList<>(List.of(new Part(XdtsReader.CELS, tracks)));
        if (!dialogue.isEmpty()) {
            headers.add(new Header(XdtsReader.DIALOGUE, List.of("Notes")));
            parts.add(new Part(XdtsReader.DIALOGUE, List.of(new Track(0, dialogue))));
        }
        return new Sheet(5, List.of(new Table(scene.name(), frames.count(), headers, parts)));
    }

    /** Writes each different picture once, and lists where the picture changes. */
    private List<Entry> cels(Solo solo) throws IOException {
        Scene scene = solo.project().scene();
        Renderer renderer = new Renderer(scene, project.library(), Viewing.FIELD);
        Map<Digest, String> cels = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        String previous = "";
        for (int frame = frames.first(); frame <= frames.last(); frame++) {
            Picture picture = new Picture(scene.field().size(), renderer.frame(frame));
            Digest name = Digest.of(picture.keys());
            boolean blank = Arrays.stream(picture.keys()).allMatch(key -> key == Patch.CLEAR.key());
            if (!blank && !cels.containsKey(name)) {
                cels.put(name, Integer.toString(cels.size() + 1));
                Files.write(
                        staging.file(String.format(Locale.ROOT, "%1$s/%1$s_%2$04d.png", solo.fileName(), cels.size())),
                        Png.bytes(picture.draw()));
            }
            String cel = cels.getOrDefault(name, XdtsReader.NO_CEL);
            if (!cel.equals(previous)) {
                entries.add(Entry.of(frame - frames.first(), cel));
            }
            previous = cel;
        }
        // OpenToonz takes a column's length from its last entry.
        entries.add(Entry.of(frames.count(), XdtsReader.NO_CEL));
        return entries;
    }
}
