package org.pegbar.commands.perform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.act.Recording;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.perform.Casting;
import org.pegbar.film.perform.PuppetLayer;
import org.pegbar.io.FileNames;

@Declared(
        help = "Has a puppet perform a take, brought to life by the principles of animation.",
        examples = {
            "perform knight --take swing.bvh --style cartoon --on 2",
            "perform fox --take wave --from 0.5 --to 3 --start 25"
        })
public record PerformCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "a take of the project, or a file to add as one", label = "TAKE")
        Path take,

        Direction direction)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        PuppetLayer.named(project, layer);
        boolean noFile = !Files.exists(take) && FileNames.extension(take).isEmpty();
        if (noFile || Casting.find(project, FileNames.name(take)).isPresent()) {
            return target -> perform(target, Casting.named(target, FileNames.name(take)));
        }
        return performing(TakeCommand.of(take).read(context));
    }

    Edit performing(Recording recording) {
        return target -> {
            Shelf<Recording> takes = target.library().cast().takes();
            OptionalInt kept = takes.numbers()
                    .filter(number -> takes.get(number).equals(recording))
                    .findFirst();
            return kept.isPresent()
                    ? perform(target, kept.getAsInt())
                    : perform(Casting.keep(target, recording), takes.nextNumber());
        };
    }

    private Project perform(Project project, int recording) {
        return PuppetLayer.named(project, layer)
                .change(role -> direction.apply(Casting.given(project, role, recording), project));
    }
}
