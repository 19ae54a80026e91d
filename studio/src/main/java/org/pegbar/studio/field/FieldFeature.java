package org.pegbar.studio.field;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.film.rework.Section;
import org.pegbar.film.scene.Anchor;
import org.pegbar.film.scene.Field;
import org.pegbar.studio.canvas.SectionPair;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;

/** The actions that set up a scene's field, and the guides that show it. */
public final class FieldFeature {
    private FieldFeature() {}

    public static void install(Desk desk) {
        Watched<Anchor> anchor = desk.state().value(Anchor.CENTRE);
        InspectorFeature.inspector(desk).add(new SceneRows(desk.document(), anchor)::of);
        FieldTool tool =
                new FieldTool(anchor, desk.document(), desk.kit(), desk.viewer(), desk.registry(), desk.state());
        Watched<Boolean> guide = desk.state().value(false);
        Watched<Boolean> sections = desk.state().setting("view.sections", true, Boolean::parseBoolean);
        desk.registry()
                .add(
                        UserAction.of("choose-the-field", "Scene", "Choose the field", tool::take)
                                .withIcon("crop-free")
                                .startingGroup(),
                        UserAction.of(
                                        "scene-settings",
                                        "Scene",
                                        "Scene settings…",
                                        () -> InspectorFeature.inspector(desk).show(Inspectable.SCENE))
                                .withIcon("cog-outline"),
                        UserAction.toggle("field-guide", "View", "Field guide", guide)
                                .withIcon("grid")
                                .withKeys("G")
                                .startingGroup(),
                        UserAction.toggle("section-lines", "View", "Section lines", sections));
        desk.registry().add(graphics -> {
            Field field = desk.document().shown().scene().field();
            if (guide.get() && !desk.kit().tool().get().equals(Optional.of(tool))) {
                new FieldGuide(field.centre(), field.size(), field.size().width() / 12.0, 12)
                        .paint(graphics, desk.viewer().fieldToCanvas());
            }
            if (sections.get()
                    && field.sections() > 1
                    && !desk.focus().playing().get()) {
                paintSections(graphics, desk, field);
            }
        });
    }

    private static void paintSections(Graphics2D graphics, Desk desk, Field field) {
        List<SectionPair.Leaf> leaves = ViewFeature.sectionPair(desk).isOpen()
                ? ViewFeature.sectionPair(desk).leaves()
                : IntStream.rangeClosed(1, field.sections())
                        .mapToObj(number -> new SectionPair.Leaf(
                                number,
                                Section.box(field, number),
                                desk.viewer().fieldToCanvas()))
                        .toList();
        for (SectionPair.Leaf leaf : leaves) {
            if (leaf.box().width() * leaf.toCanvas().magnification() > 2 * Painting.REACH) {
                Painting.guide(graphics, Painting.shape(leaf.box(), leaf.toCanvas()), Theme.faded(Theme.accent(), 0.7));
                Painting.tag(
                        graphics,
                        Integer.toString(leaf.number()),
                        leaf.toCanvas().apply(leaf.box().corner()).plus(new Point(15, 14)));
            }
        }
    }
}
