package org.pegbar.studio.paint;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;
import org.pegbar.commands.paint.ModelOptions;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.widget.Icons;
import org.pegbar.studio.widget.Widgets;

/** The button that chooses a model sheet: a picture, or a layer of any scene. */
final class ModelMenu {
    /** The bar must fit a small screen. */
    private static final int LONGEST_NAME = 8;

    private final Document document;
    private final Focus focus;
    private final Choosers choosers;
    private final PaintBox box;

    ModelMenu(Document document, Focus focus, Choosers choosers, PaintBox box) {
        this.document = document;
        this.focus = focus;
        this.choosers = choosers;
        this.box = box;
    }

    JButton button() {
        JButton button = Widgets.flat(
                new JButton(Icons.of("menu-down")), "A painted model sheet, or another shot, to take colours from");
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        box.model.follow(model -> button.setText("Model: "
                + model.model()
                        .or(() -> model.sheet().stream().findFirst().map(file -> String.valueOf(file.getFileName())))
                        .map(name -> name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name)
                        .orElse("none")));
        button.addActionListener(_ -> menu().show(button, 0, button.getHeight()));
        return button;
    }

    void choosePicture() {
        choosers.open("Choose a model sheet", "png", "jpg", "jpeg", "tga", "tif", "tiff", "bmp", "gif")
                .ifPresent(file -> box.model.set(new ModelOptions(Optional.empty(), Optional.empty(), List.of(file))));
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add(item("None", ModelOptions.NONE));
        JMenuItem picture =
                new JCheckBoxMenuItem("A picture…", !box.model.get().sheet().isEmpty());
        picture.addActionListener(_ -> choosePicture());
        menu.add(picture);
        menu.addSeparator();
        for (Scene scene : document.project().scenes()) {
            boolean here = scene.equals(document.scene());
            scene.allLayers().reversed().stream()
                    .filter(layer -> layer.content() instanceof Column
                            && !(here && layer.name().equals(focus.layerName().get())))
                    .forEach(layer -> menu.add(item(
                            here ? layer.name() : layer.name() + ", in " + scene.name(),
                            new ModelOptions(Optional.of(layer.name()), Optional.of(scene.name()), List.of()))));
        }
        return menu;
    }

    private JMenuItem item(String text, ModelOptions model) {
        JMenuItem item = new JCheckBoxMenuItem("", model.equals(box.model.get()));
        Widgets.literal(item);
        item.setText(text);
        item.addActionListener(_ -> box.model.set(model));
        return item;
    }
}
