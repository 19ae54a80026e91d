package org.pegbar.commands.scene;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Tones;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

@Declared(
        help = "Starts a scene, after any others.",
        examples = {"new --size 1920x1080 --fps 24 --frames 120", "new --size 96x16 --bulbs --paper black"})
public record NewCommand(
        @Param("the field, in pixels") Size size,
        @Param(value = "frames a second", fallback = "24") FrameRate fps,

        @Param(
                value = "its length; without this it lasts until its last drawing, key or sound",
                min = 1,
                max = Frames.LIMIT)
        Optional<Integer> frames,

        @Param(value = "white, black, none or #rrggbb", fallback = "white")
        Colour paper,

        @Param(value = "vertical sections of the field", fallback = "1", min = 1)
        int sections,

        @Param("two-tone, one pixel a bulb") boolean bulbs,

        @Param("a board whose lamps show more: 4 for four levels, or colour")
        Optional<Tones> tones,

        @Param("what to call it") Optional<String> name)
        implements Edit {
    /** A film scene on white paper that lasts as long as it needs. */
    public static NewCommand of(Size size, FrameRate fps) {
        return new NewCommand(size, fps, Optional.empty(), Colour.WHITE, 1, false, Optional.empty(), Optional.empty());
    }

    @Override
    public Project apply(Project project) {
        String unused = name.map(project::unusedSceneName).orElseGet(project::nextSceneName);
        Optional<Tones> lamps = tones.or(() -> Optional.of(Tones.TWO).filter(_ -> bulbs));
        Scene scene = Scene.of(unused, new Field(size, paper, sections, lamps, Optional.empty()), fps);
        return project.add(scene.withFrames(frames.orElse(Scene.AS_LONG_AS_NEEDED)));
    }
}
