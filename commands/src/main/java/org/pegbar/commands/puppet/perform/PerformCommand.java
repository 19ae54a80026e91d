package org.pegbar.commands.puppet.perform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Clip;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.motion.ActingOptions;
import org.pegbar.film.Project;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.puppet.Casting;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.puppet.act.Role;
import org.pegbar.puppet.act.StoredTake;
import org.pegbar.puppet.face.DrawnFace;

@Declared(
        help = "Has a puppet perform a take, brought to life by the principles of animation.",
        examples = {
            "perform knight --take swing.bvh --style cartoon --on 2",
            "perform fox --take wave --from 0.5 --to 3 --start 25",
            "perform fox --take me-talking.mp4 --part face"
        })
public record PerformCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "a take of the project, or a file to add as one", label = "TAKE")
        Path take,

        ActingOptions acting,
        Excerpt excerpt)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        PuppetLayer.named(project, layer);
        boolean noFile = !Files.exists(take) && FileNames.extension(take).isEmpty();
        return performing(
                project,
                context,
                noFile || Casting.find(project, FileNames.name(take)).isPresent()
                        ? project.library().cast().takes().get(Casting.named(project, FileNames.name(take)))
                        : TakeCommand.of(take).read(context));
    }

    /** The edit for a take that has been read. */
    public Edit performing(Project before, Context context, StoredTake recording) throws FileFault {
        if (excerpt.parts().contains(TakePart.FACE) && recording.take().has(TakePart.FACE)) {
            DrawnFace.doubt(DrawnFace.found(
                            PuppetLayer.named(before, layer).role().puppet(),
                            before.library().swatches()))
                    .ifPresent(doubt -> context.notices()
                            .accept(doubt + " A script does so with: face " + layer
                                    + " --eye X,Y --eye X,Y --mouth X,Y"));
        }
        Acting chosen = acting.acting();
        return project -> {
            Shelf<StoredTake> takes = project.library().cast().takes();
            OptionalInt known = takes.numbers()
                    .filter(number -> takes.get(number).equals(recording))
                    .findFirst();
            Project kept = known.isPresent() ? project : Casting.keep(project, recording);
            int number = known.orElse(takes.nextNumber());
            // A take that is performed anew starts where it was recorded, at its own speed.
            // A pass over a body's take is acted in that one's style.
            Project styled = PuppetLayer.named(kept, layer)
                    .change(role -> role.performance().isPresent() ? role : role.with(taught(chosen, role)));
            return excerpt.cast(
                    styled,
                    layer,
                    number,
                    cleared -> excerpt.direct(
                            PuppetLayer.named(cleared, layer).change(Role::withoutTake),
                            layer,
                            role -> Casting.given(kept, role.with(taught(chosen, role)), number)));
        };
    }

    /** What the puppet was taught stays, unless the options bring other key poses for that action. */
    private static Acting taught(Acting chosen, Role role) {
        Acting taught = chosen;
        for (Clip clip : Stream.concat(role.acting().clips().stream(), chosen.clips().stream())
                .toList()) {
            taught = taught.with(clip);
        }
        return taught;
    }
}
