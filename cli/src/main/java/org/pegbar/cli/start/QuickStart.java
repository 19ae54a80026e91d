package org.pegbar.cli.start;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Run once after a build. It writes {@code java.args}, {@code studio.args} and the like, the options that the launchers start
 * Java with. The studio has a cache of its own, since Java loads every class that a cache holds.
 *
 * <p>Those files hold no paths. Java reads them as bytes in the system's code page, and a checkout may be moved, so the
 * launchers name the cache and whatever {@link #unpack} leaves in the folder.
 */
public final class QuickStart {
    private static final List<String> ALWAYS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:MaxRAMPercentage=60",
            "-XX:-UsePerfData",
            // Reflection here is a few calls to many methods, for which generating code costs more than it saves.
            "-Djdk.reflect.useNativeAccessorOnly=true",
            // Pegbar reads its own values, and looking up the readers of dates takes picocli a while.
            "-Dpicocli.converters.excludes=java.sql.*,java.time.*",
            // A cache that no longer fits is simply passed over; Java would say so on standard output.
            "-Xlog:disable",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-DisplayVMOutput");

    /**
     * Loading classes, jars and settings is over by the time that the optimising compiler has finished with its code,
     * and on two cores that work would hold everything else up. The brush engine is compiled in small pieces, so that
     * its pixel loops do not wait behind one huge method during the first strokes. Acting runs only once a frame, and
     * optimising its long methods would take a core from the tracker for seconds.
     */
    private static final String COMPILER_DIRECTIVES = """
        [{
          match: ["jdk/internal/classfile/*.*", "jdk/internal/loader/*.*", "java/util/jar/*.*",
                  "java/util/zip/ZipFile*.*", "java/util/Properties*.*", "java/math/*.*", "sun/nio/fs/*.*",
                  "org/pegbar/body/capture/*.*", "org/pegbar/puppet/act/*.*", "org/pegbar/puppet/staging/*.*",
                  "org/pegbar/io/png/Huffman.*", "org/pegbar/io/png/Band*.*", "org/pegbar/io/png/CodeBook*.*",
                  "org/pegbar/io/png/Cut.*", "org/pegbar/io/png/KeptBlocks.*", "org/pegbar/cel/picture/Slide.*",
                  "org/pegbar/io/png/CodedRows.prefetch", "org/pegbar/io/png/Census.*",
                  "org/pegbar/cel/compose/Pile$Piled.agreed", "org/pegbar/cel/compose/*.slid*",
                  "org/pegbar/io/png/DeflateCode.header", "org/pegbar/io/png/DeflateCode.entries",
                  "org/pegbar/io/gif/TablePlanner*.*", "org/pegbar/io/gif/Quantiser*.*",
                  "org/pegbar/io/gif/Canvas.paint", "org/pegbar/io/gif/Canvas.cleared", "org/pegbar/io/gif/Canvas.around",
                  "org/pegbar/io/gif/Canvas.*Error", "org/pegbar/io/gif/IndexedPage.encode",
                  "org/pegbar/io/gif/IndexedPage.indices", "org/pegbar/io/gif/IndexedPage.place",
                  "java/util/concurrent/ConcurrentHashMap.transfer"],
          c2: { Exclude: true }
        }, {
          match: ["org/pegbar/cel/brush/*.*", "org/pegbar/cel/dab/*.*"],
          inline: ["-org/pegbar/cel/brush/Sweep.cover", "-org/pegbar/cel/brush/Sweeper.*",
                   "-org/pegbar/cel/brush/Dab*.*", "-org/pegbar/cel/brush/TipMotion.step",
                   "-org/pegbar/cel/brush/TipMotion.input", "-org/pegbar/cel/dab/Wet*.add",
                   "-org/pegbar/cel/dab/WetColours.*", "-org/pegbar/cel/dab/FloatRuns.*",
                   "-org/pegbar/cel/dab/BrushLoad.*", "-org/pegbar/cel/dab/DabMask.fill",
                   "-org/pegbar/cel/dab/DabMask.spans"]
        }, {
          match: "org/pegbar/cel/vector/InkTiles*.*",
          inline: ["-*Imprint*.*", "-*InkTiles*.*", "-java/util/concurrent/*.*"]
        }, {
          match: "org/pegbar/io/json/RecordReader.*",
          inline: ["-*RecordReader.*", "-tools/jackson/*.*"]
        }, {
          match: ["org/pegbar/cel/*.*", "org/pegbar/film/*.*", "org/pegbar/io/*.*"],
          inline: ["-org/pegbar/*.patch", "-org/pegbar/*.draw", "-org/pegbar/cel/Memo.get", "-org/pegbar/cel/Rows.*",
                   "-org/pegbar/cel/compose/BlockLoops.over*", "-org/pegbar/cel/compose/BlockLoops.mix",
                   "-org/pegbar/cel/compose/Window.copy*", "-org/pegbar/cel/compose/BlockLoops.replaceFrom",
                   "-org/pegbar/cel/filter/ByPlace.get",
                   "-org/pegbar/io/png/Differences.*", "-org/pegbar/io/png/Matches.find*",
                   "-org/pegbar/io/png/Matches.search", "-org/pegbar/io/png/Matches.countRow", "-org/pegbar/io/png/Matches.add",
                   "-org/pegbar/io/png/CodedRows.codeRow", "-org/pegbar/io/png/CodedRows.putLiterals",
                   "-org/pegbar/io/png/RunWriter.put*", "-org/pegbar/io/png/TokenRows.addRow",
                   "-org/pegbar/io/gif/IndexedPage.keepChanged", "-org/pegbar/io/gif/Canvas.*",
                   "-org/pegbar/io/gif/ColourTable.search", "-org/pegbar/io/gif/ColourTable.index",
                   "-org/pegbar/cel/filter/Convolution.*", "-org/pegbar/cel/filter/CellGrid.copy",
                   "-org/pegbar/cel/filter/SoftTile.enlarge", "-org/pegbar/cel/filter/SoftTile.spread",
                   "-org/pegbar/cel/filter/SoftTile.screen", "-org/pegbar/cel/filter/SoftTile.set",
                   "-org/pegbar/cel/filter/CellGrid.sum*", "-org/pegbar/cel/compose/ScaleSampler.*",
                   "-org/pegbar/cel/compose/Taps$Axis.*Source"]
        }]
        """;

    /** A batch job wants the least work and the least memory from the collector. */
    private static final List<String> BATCH = List.of("-XX:+UseSerialGC", "-Xms256m", "-Xmn64m");

    /**
     * Most renders and colourings are over in seconds, so the compiler is held to small pieces that are soon ready. Blocks live for a few
     * frames, and with room to do so they die before they are moved among the old objects.
     */
    private static final List<String> RENDER = List.of(
            "-XX:+UseSerialGC",
            "-Xms256m",
            "-Xmn96m",
            "-XX:SurvivorRatio=3",
            "-XX:FreqInlineSize=120",
            "-XX:InlineSmallCode=1000",
            "-XX:MaxInlineLevel=6");

    /** The studio wants short pauses, none while it starts, and few in a stroke, whose dabs make much short-lived garbage. */
    private static final List<String> STUDIO =
            List.of("-XX:+UseG1GC", "-XX:MaxGCPauseMillis=5", "-Xms384m", "-XX:NewSize=256m");

    /** A command that is over in a moment has no use for the encoders' classes, or for compiling ahead of need. */
    private static final List<String> BRIEF = List.of("-XX:-AOTReplayTraining");

    private QuickStart() {}

    /** Takes the folder that holds {@code pegbar.jar}. */
    public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
        Path app = Path.of(arguments[0]).toAbsolutePath();
        Path runtime = Path.of(System.getProperty("java.home"));
        try (DirectoryStream<Path> old = Files.newDirectoryStream(app.resolve("lib"), "picocli-*.jar")) {
            for (Path jar : old) {
                OldClasses.upgrade(jar);
            }
        }
        List<String> places = unpack(app);
        write(app.resolve("studio.args"), STUDIO);
        // The studio's rehearsal mostly waits, so it runs beside the others.
        FutureTask<Path> studio =
                new FutureTask<>(() -> train(runtime, app.resolve("studio.aot"), places, StudioRehearsal.class));
        Thread.ofPlatform().start(studio);
        write(app.resolve("java.args"), BATCH);
        train(runtime, app.resolve("java.aot"), places, Rehearsal.class);
        write(app.resolve("render.args"), RENDER);
        train(runtime, app.resolve("render.aot"), places, RenderRehearsal.class);
        write(app.resolve("brief.args"), joined(BRIEF, BATCH));
        train(runtime, app.resolve("brief.aot"), joined(places, BRIEF), Glance.class);
        // One fill is over before the optimising compiler has paid for itself.
        write(app.resolve("fill.args"), joined(joined(BRIEF, BATCH), List.of("-XX:TieredStopAtLevel=1")));
        studio.get();
    }

    /** Prepares the folder for one Java runtime, and returns the options to start that with. */
    public static List<String> prepare(Path runtime, Path app) throws IOException, InterruptedException {
        List<String> places = unpack(app);
        Path cache = train(runtime, app.resolve("java.aot"), places, Rehearsal.class);
        return joined(joined(ALWAYS, places), List.of("-XX:AOTCache=" + cache));
    }

    private static void write(Path file, List<String> options) throws IOException {
        Files.write(file, joined(ALWAYS, options), StandardCharsets.US_ASCII);
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Returns the options that name what it wrote. The libraries would otherwise leave their jars on every run. */
    private static List<String> unpack(Path app) throws IOException {
        Path natives = Files.createDirectories(app.resolve("native"));
        String sqlite = LibraryLoaderUtil.getNativeLibName();
        copy(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + sqlite, natives.resolve(sqlite));
        Path zstd = natives.resolve(System.mapLibraryName("zstd-jni"));
        copy(zstdLibrary(), zstd);
        return List.of(
                "-Dorg.sqlite.lib.path=" + natives,
                "-DZstdNativePath=" + zstd,
                "-XX:CompilerDirectivesFile=" + Files.writeString(app.resolve("compiler.json"), COMPILER_DIRECTIVES));
    }

    private static void copy(String resource, Path file) throws IOException {
        try (InputStream library = QuickStart.class.getResourceAsStream(resource)) {
            Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Where zstd-jni keeps the library for this machine. */
    private static String zstdLibrary() {
        String name = System.getProperty("os.name");
        String system = name.startsWith("Windows") ? "win" : name.startsWith("Mac") ? "darwin" : "linux";
        String ending = name.startsWith("Windows") ? "dll" : name.startsWith("Mac") ? "dylib" : "so";
        return "/" + system + "/" + System.getProperty("os.arch") + "/libzstd-jni-" + ZstdVersion.VERSION + "."
                + ending;
    }

    /**
     * Java's one-step way passes its options on in a form that breaks at spaces, so both steps are taken here. If either
     * fails there is no cache, and Java starts without one.
     */
    private static Path train(Path runtime, Path cache, List<String> options, Class<?> rehearsal)
            throws IOException, InterruptedException {
        Path notes = Path.of(cache + ".config");
        String noted = "-XX:AOTConfiguration=" + notes;
        String jar = cache.resolveSibling("pegbar.jar").toString();
        String sample = cache.resolveSibling("sample.pegbar").toString();
        boolean made = java(
                        runtime,
                        options,
                        "-XX:AOTMode=record",
                        noted,
                        "-Djava.awt.headless=true",
                        "-Dpegbar.terminal=false",
                        "-cp",
                        jar,
                        rehearsal.getName(),
                        sample)
                && java(runtime, options, "-XX:AOTMode=create", noted, "-XX:AOTCache=" + cache, "-cp", jar);
        if (!made) {
            Files.deleteIfExists(cache);
        }
        Files.deleteIfExists(notes);
        return cache;
    }

    private static boolean java(Path runtime, List<String> options, String... more)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(runtime.resolve("bin/java").toString()));
        command.addAll(joined(ALWAYS, options));
        command.addAll(List.of(more));
        return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    }
}
