package org.pegbar.studio.field;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.commands.rework.FieldCommand;
import org.pegbar.film.scene.Anchor;
import org.pegbar.film.scene.Field;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Chooses the field's size by pointing at a field of the guide, or by dragging its corner freely. */
final class FieldTool extends Tool {
    private static final int FREE = 0;
    private static final List<Size> SHAPES = List.of(new Size(16, 9), new Size(11, 8), new Size(4, 3), new Size(1, 1));

    private final Watched<Anchor> anchor;
    private final Document document;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final Watched<Integer> fields;
    private final Watched<Integer> dpi;
    private final Watched<Optional<Size>> shape;
    private Optional<FieldCommand> pointedAt = Optional.empty();

    FieldTool(
            Watched<Anchor> anchor,
            Document document,
            DrawingKit kit,
            Viewer viewer,
            Registry registry,
            WindowState state) {
        super(
                "field",
                "Field",
                "crop-free",
                "",
                "Click a field of the guide; or choose Free and drag the corner. The drawings keep their place at the anchor.");
        this.anchor = anchor;
        this.document = document;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        fields = state.value(12);
        dpi = state.value(160);
        shape = state.value(Optional.empty());
        List.of(fields, dpi, shape).forEach(choice -> choice.watch(this::showGuide));
    }

    /** Takes up this tool, with a guide that the present field fits on. */
    void take() {
        Field field = document.scene().field();
        fields.set(field.bulbs() ? FREE : fields.get());
        dpi.set(Math.max(dpi.get(), Math.ceilDiv(field.size().width(), 12)));
        kit.tool().set(Optional.of(this));
        showGuide();
    }

    private void showGuide() {
        Size field = document.scene().field().size();
        viewer.viewport().change(view -> {
            double zoom = fields.get() == FREE
                    ? view.fit(field).zoom() * 0.6
                    : view.fit(guide().room()).zoom();
            return new Viewport(view.canvas(), field.box().centre(), zoom, view.degrees(), view.mirrored(), false);
        });
    }

    private FieldGuide guide() {
        Field field = document.scene().field();
        return new FieldGuide(field.centre(), shape.get().orElse(field.size()), dpi.get(), fields.get());
    }

    @Override
    public JComponent options() {
        List<Optional<Size>> shapes = Stream.concat(
                        Stream.of(Optional.<Size>empty()), SHAPES.stream().map(Optional::of))
                .toList();
        JComponent anchors = Widgets.row(Widgets.faint("Anchor"), AnchorPicker.of(anchor, 9));
        fields.follow(count -> anchors.setVisible(count == FREE));
        return Widgets.row(
                Widgets.segments(List.of(12, 16, FREE), count -> count == FREE ? "Free" : count + " field", fields),
                Widgets.choice(
                        shapes,
                        each -> each.map(size -> size.width() + " : " + size.height())
                                .orElse("This shape"),
                        shape),
                NumberBar.whole("Pixels an inch", dpi, 8, 640),
                anchors,
                Widgets.mainButton("Done", () -> {
                    kit.tool().set(registry.all(Tool.class).stream().findFirst());
                    viewer.viewport()
                            .change(view -> view.fit(document.scene().field().size()));
                }));
    }

    @Override
    public void hover(Pointer pointer) {
        if (fields.get() == FREE) {
            Point share = anchor.get().in(new Size(1, 1));
            Point reach = pointer.onField()
                    .minus(anchor.get().in(document.scene().field().size()));
            pointedAt = Optional.of(
                    FieldCommand.of(new Size(side(reach.x(), share.x()), side(reach.y(), share.y())), anchor.get()));
        } else {
            double field = Math.clamp(Math.rint(2 * guide().fieldAt(pointer.onField())) / 2, 1, fields.get());
            pointedAt = Optional.of(new FieldCommand(
                    Optional.of(field), fields.get(), dpi.get(), shape.get(), Optional.empty(), Anchor.CENTRE, false));
        }
    }

    /** The even length of a side that reaches so far from an anchor, which is a share of the way along it. */
    private static int side(double reach, double share) {
        return 2 * Math.clamp(Math.round(Math.abs(reach) / Math.max(share, 1 - share) / 2), 1, 5500);
    }

    @Override
    public void press(Pointer pointer) {
        hover(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        hover(pointer);
    }

    @Override
    public void release(Pointer pointer) {
        Anchor kept = pointedAt.map(FieldCommand::anchor).orElse(Anchor.CENTRE);
        Point before = kept.in(document.scene().field().size());
        pointedAt.ifPresent(document::perform);
        Point shift = kept.in(document.scene().field().size()).minus(before);
        viewer.viewport()
                .change(view -> new Viewport(
                        view.canvas(), view.centre().plus(shift), view.zoom(), view.degrees(), view.mirrored(), false));
    }

    @Override
    public void cancel() {
        pointedAt = Optional.empty();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (fields.get() != FREE) {
            guide().paint(graphics, viewer.fieldToCanvas());
        }
        pointedAt.filter(_ -> viewer.easel().isPointedAt()).ifPresent(command -> {
            Size size = command.sizeFor(document.scene().field().size());
            Affine toCanvas = Affine.shift(command.anchor()
                            .in(document.scene().field().size())
                            .minus(command.anchor().in(size)))
                    .then(viewer.fieldToCanvas());
            Painting.guide(graphics, Painting.shape(size.box(), toCanvas), Theme.danger());
            String number = command.field()
                    .map(field -> Numbers.format(field) + " field · ")
                    .orElse("");
            Painting.tag(
                    graphics,
                    number + size.width() + " × " + size.height(),
                    toCanvas.apply(new Point(size.width() / 2.0, 0)));
        });
    }
}
