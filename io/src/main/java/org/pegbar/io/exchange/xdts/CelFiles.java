package org.pegbar.io.exchange.xdts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.film.scene.Names;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Pictures;

/**
 * The pictures of one column of an exposure sheet: in a folder of its name, as Clip Studio leaves them, or beside the
 * sheet or in {@code drawings} and named after it, as OpenToonz does. Only what the folders list is looked at, whatever the sheet says.
 */
record CelFiles(Map<String, Path> byCel) {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)[ ._-]*0*(\\d{1,9}[a-z]?)\\.?");

    private static final String TOONZ_LEVELS = "drawings";

    static CelFiles beside(Path sheet, String column) throws IOException {
        List<Path> beside = list(FileNames.folder(sheet));
        List<Path> folders = beside.stream().filter(Files::isDirectory).toList();
        Optional<Path> own = Names.find(column, folders, FileNames::name);
        Optional<Path> levels = Names.find(TOONZ_LEVELS, folders, FileNames::name);
        List<Path> files = new ArrayList<>(own.isPresent() ? list(own.get()) : beside);
        if (own.isEmpty() && levels.isPresent()) {
            files.addAll(list(levels.get()));
        }
        Map<String, Path> byCel = new HashMap<>();
        for (Path file : files) {
            String stem = FileNames.stem(file).toLowerCase(Locale.ROOT);
            Matcher numbered = NUMBERED.matcher(stem);
            if (Pictures.EXTENSIONS.contains(FileNames.extension(file)) && !stem.startsWith(".")) {
                if (own.isPresent()) {
                    byCel.put(stem, file);
                }
                if (numbered.matches() && (own.isPresent() || numbered.group(1).equalsIgnoreCase(column))) {
                    byCel.putIfAbsent(numbered.group(2), file);
                }
            }
        }
        return new CelFiles(byCel);
    }

    Optional<Path> find(String cel) {
        String plain = cel.strip().toLowerCase(Locale.ROOT);
        Matcher numbered = NUMBERED.matcher(plain);
        return Optional.ofNullable(byCel.get(plain))
                .or(() -> Optional.ofNullable(numbered.matches() ? byCel.get(numbered.group(2)) : null));
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
