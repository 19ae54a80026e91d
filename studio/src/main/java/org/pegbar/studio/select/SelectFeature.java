package org.pegbar.studio.select;

import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Warp;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.select.Term;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.layer.LayerFeature;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Refusal;

/** The selection tools and the Edit menu. With nothing selected, its actions work on the whole drawing. */
public final class SelectFeature {
    private static final String MENU = "Edit/Selection";

    private final Desk desk;
    private final Selected selected;
    private final Adjusting adjusting;
    private final Following following;
    private final SelectOptions options;

    private SelectFeature(Desk desk) {
        this.desk = desk;
        selected =
                new Selected(desk.document(), desk.focus(), desk.kit(), LayerFeature.chosenLayers(desk), desk.state());
        adjusting = new Adjusting(
                desk.document(),
                desk.focus(),
                desk.kit(),
                desk.viewer(),
                desk.registry(),
                desk.notices(),
                desk.state(),
                selected);
        following = new Following(desk.document(), desk.focus(), desk.registry(), selected, adjusting);
        options = new SelectOptions(desk.viewer(), desk.registry(), desk.notices(), desk.state(), selected, adjusting);
    }

    public static void install(Desk desk) {
        SelectFeature feature = new SelectFeature(desk);
        feature.addTools();
        feature.addEditMenu();
        feature.addSelectionMenu();
    }

    private void addTools() {
        Picking picking = new Picking(desk.document(), desk.focus(), desk.kit(), selected, options);
        Placer placer = new Placer(desk.focus(), desk.viewer(), selected, following);
        desk.registry().add(this::paintOutlines);
        desk.registry()
                .add(
                        new SelectTool(desk.viewer(), selected, adjusting, options, placer, picking::recolour, false),
                        new SelectTool(desk.viewer(), selected, adjusting, options, placer, picking::recolour, true),
                        new PickTool(picking, true),
                        new PickTool(picking, false),
                        new Pane(
                                Following.PANE,
                                "Followed part",
                                Pane.Dock.BOTTOM,
                                Set.of(),
                                () -> FollowPane.of(desk.focus(), desk.state(), desk.notices(), selected, following)));
    }

    private void addEditMenu() {
        desk.registry()
                .add(
                        UserAction.of("cut", "Edit", "Cut", this::cut)
                                .withIcon("content-cut")
                                .withKeys("ctrl X")
                                .startingGroup(),
                        UserAction.of("copy", "Edit", "Copy", this::copy)
                                .withIcon("content-copy")
                                .withKeys("ctrl C"),
                        UserAction.of("paste", "Edit", "Paste", this::paste)
                                .withIcon("content-paste")
                                .withKeys("ctrl V"),
                        UserAction.of(
                                        "erase-selection",
                                        "Edit",
                                        "Erase selection",
                                        () -> adjusting.erase("Erase selection"))
                                .withIcon("delete-outline")
                                .withKeys("DELETE", "BACK_SPACE")
                                .enabledWhen(selected::exists),
                        UserAction.of("select-all", "Edit", "Select all", () -> {
                                    selected.clear();
                                    adjusting.takeUp(adjusting.mode().get());
                                    adjusting.orAll();
                                })
                                .withIcon("select-all")
                                .withKeys("ctrl A")
                                .startingGroup(),
                        UserAction.of("select-nothing", "Edit", "Select none (deselect)", this::selectNothing)
                                .withKeys("ctrl shift A", "ESCAPE")
                                .enabledWhen(selected::exists),
                        placing("flip-left-to-right", "Flip left to right", placing -> placing.flipped(-1, 1))
                                .withIcon("reflect-horizontal")
                                .startingGroup(),
                        placing("flip-upside-down", "Flip upside down", placing -> placing.flipped(1, -1))
                                .withIcon("reflect-vertical"),
                        placing("turn-a-quarter", "Turn a quarter", placing -> placing.withTurn(placing.turn() + 90))
                                .withIcon("rotate-right-variant"));
    }

    private void addSelectionMenu() {
        desk.registry()
                .add(
                        edge("invert-selection", "Invert selection", Term.Invert::new)
                                .withIcon("select-inverse"),
                        edge("grow-selection", "Grow selection", () -> new Term.Grow(options.edgePx()))
                                .withIcon("arrow-expand-all"),
                        edge("shrink-selection", "Shrink selection", () -> new Term.Grow(-options.edgePx()))
                                .withIcon("arrow-collapse-all"),
                        edge("feather-selection", "Feather selection", () -> new Term.Feather(options.edgePx()))
                                .withIcon("feather"),
                        UserAction.of("follow-the-part", MENU, "Follow the part", following::toggle)
                                .enabledWhen(selected::exists)
                                .tickedWhen(() -> selected.followed().isPresent())
                                .startingGroup(),
                        UserAction.of("apply-to-drawings", MENU, "Apply to all the drawings", adjusting::apply)
                                .enabledWhen(adjusting::isWaiting));
        for (SelectMode mode : SelectMode.values()) {
            UserAction action = UserAction.of(mode.id(), MENU, mode.title, () -> adjusting.takeUp(mode))
                    .withIcon(mode.icon)
                    .enabledWhen(() ->
                            mode != SelectMode.PLACE || selected.followed().isPresent())
                    .tickedWhen(() -> adjusting.mode().get() == mode);
            desk.registry().add(mode == SelectMode.MOVE ? action.startingGroup() : action);
        }
    }

    private UserAction placing(String id, String name, UnaryOperator<Placing> change) {
        return UserAction.of(id, "Edit", name, () -> adjusting.place(name, change));
    }

    private UserAction edge(String id, String name, Supplier<Term> change) {
        return UserAction.of(id, MENU, name, () -> selected.change(change.get()))
                .enabledWhen(selected::exists);
    }

    /** The outline goes with an adjustment that is being dragged or is waiting. */
    private void paintOutlines(Graphics2D graphics) {
        Affine toCanvas = desk.viewer().fieldToCanvas();
        Optional<Adjusting.InHand> held =
                adjusting.hasToolInHand() && adjusting.mode().get() != SelectMode.PLACE
                        ? adjusting.inHand()
                        : Optional.empty();
        List<List<Point>> outlines = held.map(part -> {
                    PartAdjustment shown = adjusting.shown().orElse(part.adjustment());
                    Warp warp = shown instanceof PartAdjustment.Pushes
                            ? point -> point
                            : part.lifted().heldWarp(shown, adjusting.joined().get());
                    Affine toField = adjusting.toField(part.lifted());
                    return part.lifted().outlines().stream()
                            .map(loop -> Lifted.warped(loop, point -> toField.apply(warp.apply(point))))
                            .toList();
                })
                .orElseGet(selected::outlines);
        outlines.forEach(loop -> Painting.ants(
                graphics, Painting.path(loop.stream().map(toCanvas::apply).toList(), true)));
        selected.followed()
                .map(part -> FollowPane.remark(part.on(desk.focus().frame().get())))
                .filter(remark -> !remark.isEmpty())
                .ifPresent(remark -> {
                    Box box = toCanvas.apply(
                            Box.around(outlines.stream().flatMap(List::stream).toList()));
                    Painting.tag(
                            graphics,
                            Widgets.capitalised(remark),
                            new Point(box.centre().x(), box.bottom() + 16));
                });
    }

    /** The next selection starts as a plain one, whatever was being done to this. */
    private void selectNothing() {
        selected.clear();
        adjusting.mode().set(SelectMode.MOVE);
        adjusting.joined().set(false);
    }

    private void cut() {
        copy();
        adjusting.erase("Cut");
    }

    private void copy() {
        Swatches colours = desk.document().project().library().swatches();
        String layer = desk.focus().layerName().get();
        Cel piece;
        if (selected.exists() || desk.focus().onMask().get()) {
            Adjusting.InHand held = adjusting.orAll();
            piece = held.lifted().piece(held.adjustment());
        } else {
            piece = desk.document().project().cel(layer, desk.focus().frame().get());
        }
        if (piece.bounds().isEmpty()) {
            throw new Refusal("nothing is drawn there on this frame of layer '" + layer + "'");
        }
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(Copied.of(piece, colours), null);
    }

    private void paste() {
        desk.focus().layerToDrawOn();
        Point middle = desk.viewer()
                .layerToCanvas()
                .inverse()
                .apply(desk.viewer().viewport().get().canvas().box().centre());
        desk.document()
                .start(
                        "Paste",
                        (project, _) -> Copied.fromClipboard(project.library().swatches(), middle),
                        adjusting::paste);
    }
}
