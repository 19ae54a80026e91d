package org.pegbar.commands.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.tile.Digest;
import org.pegbar.commands.files.Output;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.farm.FarmPiece;
import org.pegbar.io.farm.JobTemplate;
import org.pegbar.io.farm.Slurm;
import org.pegbar.io.farm.WorkOrder;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.FilmPieces;

/** One run of a farm, from the machine that starts it. */
public final class FarmRun {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    /** The controller is asked less often than the folder is, to spare a busy cluster. */
    private static final int LOOKS_A_QUERY = 10;

    private final FarmOptions options;
    private final Path folder;
    private final WorkOrder order;

    private FarmRun(FarmOptions options, Path folder, WorkOrder order) {
        this.options = options;
        this.folder = folder;
        this.order = order;
    }

    /** Takes a snapshot, and shares out the pieces that no earlier run has left. */
    public static FarmRun plan(Project project, FarmOptions options, Progress progress) throws IOException {
        Film film = new Film(project);
        Output wanted = options.film().output(false);
        Size size = film.size().times(wanted.scale());
        Footage footage = film.footage(size, wanted.sampling()).cut(wanted.frames());
        // The film is put together by another process, which knows nothing of what was read.
        Sources.current().spare(Export.places(wanted.path(), footage.frames(), wanted.options()));
        AtomicInteger named = new AtomicInteger();
        List<Digest> pictures = IntStream.range(0, footage.frames())
                .parallel()
                .mapToObj(index -> {
                    progress.reached(named.incrementAndGet(), footage.frames());
                    // Equal keys mean equal pixels, so a picture is named without drawing it.
                    return Digest.of(footage.picture(index).keys());
                })
                .toList();

        Path output = wanted.path().toAbsolutePath();
        Path work = Files.createDirectories(
                output.resolveSibling(FileNames.name(output).replace("#", "") + ".farm"));
        Path folder = Files.createDirectory(
                work.resolve("run-" + UUID.randomUUID().toString().substring(0, 8)));
        Set<String> made = FarmPiece.namesIn(Files.createDirectories(WorkOrder.pieceFolder(folder)));
        FilmPieces kind = FilmPieces.of(footage, output, wanted.options());
        int each = Math.max(
                options.chunk().orElseGet(() -> TaskSize.of(footage, wanted.options())),
                Math.ceilDiv(footage.frames(), Slurm.MOST_TASKS));
        List<FarmPiece> pieces = FarmPiece.cut(pictures, size, kind, kind.areStills() ? 1 : each, made);
        WorkOrder order = new WorkOrder(
                FileNames.name(output),
                wanted.frames(),
                size,
                wanted.sampling(),
                wanted.options(),
                pieces,
                chunks(pieces, made, each));
        ProjectFile.writeCopy(project, WorkOrder.snapshot(folder));
        order.write(folder);
        return new FarmRun(options, folder, order);
    }

    /** Shares out the pieces that are missing, each once. Every task but the last has at least so many frames. */
    private static List<List<Integer>> chunks(List<FarmPiece> pieces, Set<String> made, int each) {
        Set<String> seen = new HashSet<>(made);
        List<List<Integer>> chunks = new ArrayList<>();
        int frames = each;
        for (int index = 0; index < pieces.size(); index++) {
            if (seen.add(pieces.get(index).name())) {
                if (frames >= each) {
                    chunks.add(new ArrayList<>());
                    frames = 0;
                }
                chunks.getLast().add(index);
                frames += pieces.get(index).frames().count();
            }
        }
        return chunks;
    }

    private List<List<FarmPiece>> shares() {
        return IntStream.rangeClosed(1, order.chunks().size())
                .mapToObj(order::share)
                .toList();
    }

    /** How many frames this run has to render. */
    public int toRender() {
        return shares().stream().mapToInt(FarmPiece::frames).sum();
    }

    public int frames() {
        return FarmPiece.frames(order.pieces());
    }

    /** What there is to do, in words. */
    public String summary() {
        return toRender() == 0
                ? "every frame is rendered already, so the film is only joined"
                : toRender() + " of " + frames() + " frames to render";
    }

    /** Writes the job for other farm managers, and returns where. */
    public Path template() throws IOException {
        return JobTemplate.write(
                folder,
                options.pegbar().map(path -> path.toAbsolutePath().toString()).orElse("pegbar"),
                order.chunks().size());
    }

    /** Submits the array and the job that joins the film. Returns their ids, the join's last. */
    public List<String> submit() throws IOException {
        Slurm slurm =
                new Slurm(options.slurm().stream().map(option -> "--" + option).toList());
        List<String> work = Stream.concat(options.program().stream(), Stream.of("farm-work", folder.toString()))
                .toList();
        List<String> jobs = new ArrayList<>();
        try {
            if (!order.chunks().isEmpty()) {
                List<String> chunk =
                        Stream.concat(work.stream(), Stream.of("--chunk")).toList();
                jobs.add(slurm.submitArray(folder, chunk, order.chunks().size(), options.atOnce()));
            }
            jobs.add(slurm.submitAfter(folder, work, jobs.stream().findFirst()));
            return jobs;
        } catch (IOException refusal) {
            callOff(jobs);
            throw refusal;
        }
    }

    /** Cancels the jobs and drops the snapshot, which is as large as the project. The pieces rendered so far are kept. */
    private void callOff(List<String> jobs) throws IOException {
        if (!jobs.isEmpty()) {
            Slurm.cancel(jobs);
        }
        Files.deleteIfExists(WorkOrder.snapshot(folder));
    }

    /** Waits for the film. Cancelling through the progress cancels the jobs. */
    public void await(List<String> jobs, Progress progress) throws IOException {
        List<Queue<FarmPiece>> waiting =
                shares().stream().<Queue<FarmPiece>>map(ArrayDeque::new).toList();
        int total = toRender();
        try {
            for (int look = 1; !Files.exists(WorkOrder.receipt(folder)); look++) {
                int rendered =
                        total - waiting.stream().mapToInt(this::stillToRender).sum();
                // There is no telling how long the queue or the joining will take.
                progress.reached(rendered, rendered == 0 || rendered == total ? 0 : total);
                if (look % LOOKS_A_QUERY == 0
                        && !Slurm.isQueued(jobs.getLast())
                        && !Files.exists(WorkOrder.receipt(folder))) {
                    throw new FileFault(
                            folder.resolve("join.log"), "the farm ended without writing the film" + lastWords());
                }
                Thread.sleep(BETWEEN_LOOKS);
            }
        } catch (CancellationException | InterruptedException _) {
            callOff(jobs);
            throw new CancellationException("the farm's jobs were cancelled");
        }
    }

    /** A chunk is rendered in order, so only its next piece need be looked for, which spares a shared disk. */
    private int stillToRender(Queue<FarmPiece> chunk) {
        while (!chunk.isEmpty() && Files.exists(chunk.element().file(folder))) {
            chunk.remove();
        }
        return FarmPiece.frames(List.copyOf(chunk));
    }

    private String lastWords() throws IOException {
        Path log = folder.resolve("join.log");
        return Files.exists(log)
                ? Files.readAllLines(log).stream()
                        .reduce((_, last) -> last)
                        .map(line -> ": " + line)
                        .orElse("")
                : "";
    }
}
