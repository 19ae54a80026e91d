package org.pegbar.studio.paint;

import java.util.Optional;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Colour;
import org.pegbar.commands.paint.SwatchCommand;
import org.pegbar.film.library.Palette;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.widget.ColourCode;
import org.pegbar.studio.widget.ColourWheel;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Changes a swatch's name and colour, while the film shows the change. */
final class SwatchDialog {
    private SwatchDialog() {}

    static void open(Document document, Dialogs dialogs, Palette.Swatch swatch) {
        JTextField name = new JTextField(swatch.name());
        name.setName("name");
        Watched<Colour> colour = new Watched<>(swatch.colour());
        colour.watch(() -> document.preview().show(SwatchCommand.of(swatch.name(), colour.get())));
        JPanel content = Widgets.panel("insets 0, wrap, fillx, gap 0 10");
        content.add(name, "growx");
        JTextField code = new JTextField(swatch.colour().toString());
        code.setName("colour");
        Widgets.onTyping(code, () -> {
            if (code.getText().strip().matches("#\\p{XDigit}{6}")) {
                colour.set(Colour.parse(code.getText()));
            }
        });
        colour.watch(() -> {
            if (!code.getText().strip().equalsIgnoreCase(colour.get().toString())) {
                SwingUtilities.invokeLater(() -> code.setText(colour.get().toString()));
            }
        });
        content.add(new ColourWheel(colour), "growx, width 220, height 200");
        content.add(code, "growx");
        JDialog dialog = dialogs.of(
                "Swatch",
                content,
                "Apply",
                () -> document.perform(new SwatchCommand(
                        swatch.name(),
                        Optional.of(ColourCode.read(code.getText())),
                        Optional.empty(),
                        Optional.of(name.getText()),
                        false)));
        Dialogs.whenClosed(dialog, document.preview()::end);
        Dialogs.showAside(dialog);
    }
}
