package org.pegbar.io.farm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileNames;
import org.pegbar.io.write.FilmPieces;
import org.pegbar.timing.Frames;

/** Some frames of a film, and the name of the file that holds them. */
public record FarmPiece(Frames frames, String name) {
    /** The first picture's digest, the number of frames, and the digest of them all with the settings. */
    private static final Pattern NAME = Pattern.compile("(\\p{XDigit}{32})-(\\d{1,8})-\\p{XDigit}{32}\\.(png|part)");

    public Path file(Path run) {
        return WorkOrder.pieceFolder(run).resolve(name);
    }

    public static int frames(List<FarmPiece> pieces) {
        return pieces.stream().mapToInt(piece -> piece.frames.count()).sum();
    }

    /** The names of the pieces that earlier runs have left in a folder. */
    public static Set<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(FileNames::name).filter(NAME.asMatchPredicate()).collect(Collectors.toSet());
        }
    }

    /**
     * Cuts a film into pieces of at most so many frames. Any that is there already is used wherever its pictures now
     * come, so a longer pause does not spoil all that follows it.
     */
    public static List<FarmPiece> cut(
            List<Digest> pictures, Size size, FilmPieces kind, int longest, Set<String> existing) {
        Map<String, SortedSet<Integer>> lengths = new HashMap<>();
        existing.stream()
                .map(name -> name.split("-", -1))
                .forEach(parts ->
                        lengths.computeIfAbsent(parts[0], _ -> new TreeSet<>()).add(Integer.parseInt(parts[1])));
        String settings = size + kind.settings();
        String ending = kind.areStills() ? ".png" : ".part";
        List<FarmPiece> pieces = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < pictures.size(); ) {
            int start = at;
            Optional<FarmPiece> found =
                    lengths.getOrDefault(pictures.get(at).toString(), new TreeSet<>()).reversed().stream()
                            .filter(length -> start + length <= pictures.size())
                            .map(length -> of(pictures, start, start + length, settings, ending))
                            .filter(piece -> existing.contains(piece.name))
                            .findFirst();
            int end = found.isPresent() ? at : at + 1;
            if (end > from && (found.isPresent() || end - from == longest || end == pictures.size())) {
                pieces.add(of(pictures, from, end, settings, ending));
            }
            found.ifPresent(pieces::add);
            at += found.map(piece -> piece.frames.count()).orElse(1);
            from = pieces.isEmpty() ? 0 : pieces.getLast().frames.last();
        }
        return pieces;
    }

    private static FarmPiece of(List<Digest> pictures, int from, int to, String settings, String ending) {
        String content = settings + pictures.subList(from, to);
        return new FarmPiece(
                new Frames(from + 1, to),
                pictures.get(from) + "-" + (to - from) + "-" + Digest.of(content.getBytes(StandardCharsets.UTF_8))
                        + ending);
    }
}
