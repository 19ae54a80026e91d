package org.pegbar.commands.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Digest;
import org.pegbar.commands.files.Output;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.farm.JobTemplate;
import org.pegbar.io.farm.Slurm;
import org.pegbar.io.farm.WorkOrder;
import org.pegbar.io.project.ProjectFile;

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

    /** Takes a snapshot, and shares out the pictures that no earlier run has left. */
    public static FarmRun plan(Project project, FarmOptions options, Progress progress) throws IOException {
        Film film = new Film(project);
        Output wanted = options.film().output(false);
        Size size = film.size().times(wanted.scale());
        Footage footage = film.footage(size, wanted.sampling()).cut(wanted.frames());
        AtomicInteger named = new AtomicInteger();
        List<String> pictures = IntStream.range(0, footage.frames())
                .parallel()
                .mapToObj(index -> {
                    progress.reached(named.incrementAndGet(), footage.frames());
                    return name(footage.picture(index));
                })
                .toList();

        Path output = wanted.path().toAbsolutePath();
        Path work = Files.createDirectories(
                output.resolveSibling(FileNames.name(output).replace("#", "") + ".farm"));
        Path folder = Files.createDirectory(
                work.resolve("run-" + UUID.randomUUID().toString().substring(0, 8)));
        Set<String> seen = new HashSet<>();
        List<Integer> missing = IntStream.range(0, pictures.size())
                .filter(index ->
                        seen.add(pictures.get(index)) && !Files.exists(WorkOrder.frame(folder, pictures.get(index))))
                .boxed()
                .toList();
        int each = Math.max(options.chunk(), Math.ceilDiv(missing.size(), Slurm.MOST_TASKS));
        List<List<Integer>> chunks =
                missing.stream().gather(Gatherers.windowFixed(each)).toList();
        WorkOrder order = new WorkOrder(
                output.toString(), wanted.frames(), size, wanted.sampling(), wanted.options(), pictures, chunks);
        ProjectFile.writeCopy(project, WorkOrder.snapshot(folder));
        order.write(folder);
        return new FarmRun(options, folder, order);
    }

    /** Equal keys mean equal pixels, so a picture is named without drawing it. */
    private static String name(Picture picture) {
        return picture.size() + "-" + Digest.of(picture.keys());
    }

    /** How many pictures this run has to render. */
    public int toRender() {
        return order.chunks().stream().mapToInt(List::size).sum();
    }

    public int frames() {
        return order.pictures().size();
    }

    /** Writes the job for other farm managers, and returns where. */
    public Path template() throws IOException {
        return JobTemplate.write(folder, order.chunks().size());
    }

    /** Submits the array and the job that joins the film. Returns their ids, the join's last. */
    public List<String> submit() throws IOException {
        Slurm slurm =
                new Slurm(options.slurm().stream().map(option -> "--" + option).toList());
        List<String> work = Stream.concat(options.program().stream(), Stream.of("farm-work", folder.toString()))
                .toList();
        Optional<String> array = Optional.empty();
        if (!order.chunks().isEmpty()) {
            List<String> chunk =
                    Stream.concat(work.stream(), Stream.of("--chunk")).toList();
            array = Optional.of(slurm.submitArray(folder, chunk, order.chunks().size(), options.atOnce()));
        }
        return Stream.concat(array.stream(), Stream.of(slurm.submitAfter(folder, work, array)))
                .toList();
    }

    /** Waits for the film. Cancelling through the progress cancels the jobs; the frames rendered so far are kept. */
    public void await(List<String> jobs, Progress progress) throws IOException {
        Set<Path> waiting = order.chunks().stream()
                .flatMap(List::stream)
                .map(index -> WorkOrder.frame(folder, order.pictures().get(index)))
                .collect(Collectors.toSet());
        try {
            for (int look = 1; !Files.exists(WorkOrder.receipt(folder)); look++) {
                waiting.removeIf(Files::exists);
                progress.reached(toRender() - waiting.size(), toRender());
                if (look % LOOKS_A_QUERY == 0
                        && !Slurm.isQueued(jobs.getLast())
                        && !Files.exists(WorkOrder.receipt(folder))) {
                    throw new FileFault(
                            folder.resolve("join.log"), "the farm ended without writing the film" + lastWords());
                }
                Thread.sleep(BETWEEN_LOOKS);
            }
        } catch (CancellationException | InterruptedException _) {
            Slurm.cancel(jobs);
            throw new CancellationException("the farm's jobs were cancelled");
        }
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
