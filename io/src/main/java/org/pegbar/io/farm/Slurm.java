package org.pegbar.io.farm;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Slurm's own commands, run with their words passed one by one, so that no name is ever read as an option or as shell. */
public final class Slurm {
    /** An array's indexes must stay under MaxArraySize, which is 1,001 unless a site changes it. */
    public static final int MOST_TASKS = 1000;

    private final List<String> options;

    /** {@code options} go to every sbatch, such as {@code --partition=render}. */
    public Slurm(List<String> options) {
        this.options = options;
    }

    /** Submits a command as an array, with each task's number from 1 as its last word. Returns the job's id. */
    public String submitArray(Path folder, List<String> command, int tasks, Optional<Integer> atOnce)
            throws IOException {
        String array = "--array=1-" + tasks + atOnce.map(most -> "%" + most).orElse("");
        return submit(
                folder,
                "render",
                script(command) + " \"$SLURM_ARRAY_TASK_ID\"\n",
                List.of(array, "--output=render-%a.log"));
    }

    /** Submits a command that starts when another job has ended, however it ended. */
    public String submitAfter(Path folder, List<String> command, Optional<String> job) throws IOException {
        List<String> own = Stream.concat(
                        Stream.of("--output=join.log"), job.map(id -> "--dependency=afterany:" + id).stream())
                .toList();
        return submit(folder, "join", script(command) + "\n", own);
    }

    /** Whether a job is waiting or running. If the controller does not answer, it is taken to be. */
    public static boolean isQueued(String job) throws IOException {
        try {
            return run(List.of("squeue", "--noheader", "--me", "--format=%F"))
                    .lines()
                    .anyMatch(job::equals);
        } catch (Refused _) {
            return true;
        }
    }

    public static void cancel(List<String> jobs) throws IOException {
        run(Stream.concat(Stream.of("scancel"), jobs.stream()).toList());
    }

    static String script(List<String> command) {
        return "#!/bin/sh\nexec "
                + command.stream()
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" "));
    }

    private String submit(Path folder, String name, String script, List<String> own) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".sh"), script).toAbsolutePath();
        List<String> command = new ArrayList<>(
                List.of("sbatch", "--parsable", "--job-name=pegbar-" + name, "--chdir=" + folder.toAbsolutePath()));
        command.addAll(options);
        command.addAll(own);
        command.add(file.toString());
        // Warnings may come first, and a federation adds its cluster after a semicolon.
        return run(command).lines().reduce((_, last) -> last).orElse("").replaceFirst(";.*", "");
    }

    private static String run(List<String> command) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException absent) {
            throw new IOException(
                    "cannot run " + command.getFirst() + "; a farm is started from a machine that has Slurm's commands",
                    absent);
        }
        try (BufferedReader output = process.inputReader()) {
            String said = output.readAllAsString().strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new Refused(said);
            }
            return said;
        }
    }

    private static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        Refused(String said) {
            super(said);
        }
    }
}
