package org.pegbar.commands.rework;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Size;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Settling;
import org.pegbar.film.rework.Translating;
import org.pegbar.film.scene.Anchor;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Chooses the field from a 12- or 16-field guide, or freely. The picture keeps its place at the anchor. A field's number is its width in inches. No drawing is cropped or resampled.",
        examples = {
            "field 10",
            "field 14.5 --guide 16 --dpi 200 --shape 4x3",
            "field --size 1000x400",
            "field --size 1080x1080 --anchor left",
            "field --size 608x1080 --all-scenes"
        })
public record FieldCommand(
        @Param(value = "the number of the field on the guide", positional = true, min = 1)
        Optional<Double> field,

        @Param(value = "the guide's largest field: 12 or 16", fallback = "16")
        int guide,

        @Param(value = "pixels an inch; at 160, a 12 field is 1920 wide", fallback = "160", min = 1, max = 4000)
        double dpi,

        @Param("the proportions, such as 16x9, 4x3 or 11x8 (Academy); as they are unless given")
        Optional<Size> shape,

        @Param("any size in pixels, instead of a field's number")
        Optional<Size> size,

        @Param(value = "the part of the field that stays where it is", fallback = "centre")
        Anchor anchor,

        @Param("change every scene of the film, and not just this one")
        boolean allScenes)
        implements Edit {
    public FieldCommand {
        if (guide != 12 && guide != 16) {
            throw new Refusal("there is no " + guide + "-field guide; the guides are 12 and 16");
        }
        if (field.isPresent() == size.isPresent()) {
            throw new Refusal("give either the number of a field or --size WxH");
        }
        if (field.orElse(1.0) > guide) {
            throw new Refusal("a " + guide + "-field guide has fields 1-" + guide);
        }
    }

    /** A field of any size. */
    public static FieldCommand of(Size size, Anchor anchor) {
        return new FieldCommand(Optional.empty(), 16, 160, Optional.empty(), Optional.of(size), anchor, false);
    }

    /** The same for every scene. */
    public FieldCommand inAllScenes() {
        return new FieldCommand(field, guide, dpi, shape, size, anchor, true);
    }

    /** The size that it gives a field. Those on the guide are even numbers of pixels, as video needs. */
    public Size sizeFor(Size now) {
        Size proportions = shape.orElse(now);
        double width = field.orElse(0.0) * dpi;
        return size.orElseGet(() -> new Size(even(width), even(width * proportions.height() / proportions.width())));
    }

    private static int even(double pixels) {
        return 2 * Math.clamp(Math.round(pixels / 2), 1, Size.LONGEST_SIDE);
    }

    @Override
    public Project apply(Project project) {
        Size wanted = sizeFor(project.scene().field().size());
        return project.changeScenes(
                allScenes ? IntStream.range(0, project.scenes().size()).boxed().toList() : List.of(project.current()),
                each -> Translating.refield(each, wanted, anchor));
    }

    @Override
    public Project perform(Project project) {
        return Settling.despiteLocks(project, apply(project));
    }
}
