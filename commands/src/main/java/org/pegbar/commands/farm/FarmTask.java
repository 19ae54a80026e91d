package org.pegbar.commands.farm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.files.Output;

@Declared(
        help =
                "Renders on a Slurm cluster, from a snapshot of the project. A second run renders only what is missing or has changed.",
        examples = {
            "pegbar farm film.pegbar -o film.mp4",
            "pegbar farm film.pegbar -o film.mov --slurm partition=render cpus-per-task=8 --detach",
            "pegbar farm film.pegbar -o film.mp4 --template"
        })
public record FarmTask(
        @Param(value = "a project, or anything else that 'render' reads", positional = true)
        Path project,

        FarmOptions options,
        @Param("return as soon as the jobs are submitted") boolean detach,

        @Param("submit nothing; write an Open Job Description template for another farm manager")
        boolean template)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        Output.of(options.film().out(), false).sparing(project);
        FarmRun run;
        try (Input input = Input.open(project, Optional.empty(), context)) {
            run = FarmRun.plan(input.project(), options, context.progress());
        }
        if (template) {
            String written = run.template().toString();
            return counted(Report.of(written), run).with("template", written);
        }
        List<String> jobs = run.submit();
        context.notices()
                .accept(run.summary() + "; the work goes on if you leave (Slurm " + String.join(", ", jobs) + ")");
        if (!detach) {
            run.await(jobs, context.progress());
        }
        return counted(Report.wrote(options.film().out()), run).with("jobs", jobs);
    }

    private static Report counted(Report report, FarmRun run) {
        return report.with("frames", run.frames()).with("rendered", run.toRender());
    }
}
