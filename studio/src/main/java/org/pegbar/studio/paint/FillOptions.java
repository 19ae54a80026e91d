package org.pegbar.studio.paint;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The fill tool's controls. */
final class FillOptions {
    private static final int WIDEST_GAP_PX = 200;

    private FillOptions() {}

    static JComponent of(
            Document document,
            Registry registry,
            WindowState state,
            PaintBox box,
            ModelMenu models,
            Watched<Integer> usualGapPx) {
        // The bar shows the gap in use; moving it is choosing one's own.
        Watched<Integer> shown = new Watched<>(box.gapPx.get());
        IntSupplier inUse = () -> box.usualGap.get() ? usualGapPx.get() : box.gapPx.get();
        shown.watch(() -> {
            if (shown.get() != inUse.getAsInt()) {
                box.gapPx.set(shown.get());
                box.usualGap.set(false);
            }
        });
        usualGapPx.watch(() -> shown.set(inUse.getAsInt()));
        box.usualGap.follow(_ -> shown.set(inUse.getAsInt()));
        JCheckBox everyFrame = Widgets.checkBox("All frames", box.everyFrame);
        everyFrame.setToolTipText("Fill at the same place in every selected frame, or in the whole layer");
        box.mode.follow(mode -> everyFrame.setEnabled(mode == PaintBox.Mode.AREAS || mode == PaintBox.Mode.LASSO));
        return Widgets.row(
                Widgets.segments(List.of(PaintBox.Mode.values()), Widgets::title, box.mode),
                NumberBar.whole("Gap", shown, 0, WIDEST_GAP_PX).unit(" px").fineAtFirst(),
                Widgets.checkBox("Auto", box.usualGap),
                linesButton(document, state, box),
                everyFrame,
                ActionButtons.button(registry, "mark-bare-specks"),
                models.button(),
                Widgets.button("Colour all", () -> registry.run(registry.action("colour-the-sequence"))),
                ActionButtons.button(registry, "approve-the-paint"));
    }

    private static JButton linesButton(Document document, WindowState state, PaintBox box) {
        JButton button = Widgets.flat(new JButton(Icons.of("menu-down")), "The layer whose lines stop the paint");
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        state.watch(() -> button.setText("Lines: " + box.walls().lines().orElse("this layer")));
        button.setText("Lines: this layer");
        button.addActionListener(_ -> {
            JPopupMenu menu = new JPopupMenu();
            Stream<String> names = document.scene().allLayers().reversed().stream()
                    .filter(layer -> layer.content() instanceof Column)
                    .map(Layer::name);
            Stream.concat(Stream.of(""), names).forEach(name -> {
                JMenuItem item = new JCheckBoxMenuItem("", name.equals(box.linesLayer.get()));
                Widgets.literal(item);
                item.setText(name.isEmpty() ? "This layer" : name);
                item.addActionListener(_ -> box.linesLayer.set(name));
                menu.add(item);
            });
            menu.show(button, 0, button.getHeight());
        });
        return button;
    }
}
