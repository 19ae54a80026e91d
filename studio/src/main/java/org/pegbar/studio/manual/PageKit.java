package org.pegbar.studio.manual;

import java.awt.Color;
import java.nio.file.Path;
import javax.swing.UIManager;
import javax.swing.text.Element;
import javax.swing.text.View;
import javax.swing.text.ViewFactory;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.ParagraphView;
import javax.swing.text.html.StyleSheet;
import org.pegbar.studio.widget.Theme;

/** How a page of the manual looks: the theme's colours, open lines, and pictures that fit the column. */
final class PageKit extends HTMLEditorKit {
    private static final float LINE_SPACING = 0.24f;

    private final Path page;
    private final StyleSheet style = new StyleSheet();

    PageKit(Path page) {
        this.page = page;
        style.addStyleSheet(super.getStyleSheet());
        style.addRule("""
                body { font-family: %1$s; font-size: 14pt; color: %2$s }
                h1 { font-size: 26pt; font-weight: bold; margin-top: 20; margin-bottom: 0 }
                h2 { font-size: 19pt; font-weight: bold; margin-top: 24; margin-bottom: 0 }
                h3 { font-size: 15pt; font-weight: bold; margin-top: 18; margin-bottom: 0 }
                p { margin-top: 10; margin-bottom: 0 }
                p.excerpt { margin-top: 1; color: %3$s }
                b { color: %2$s }
                a { color: %4$s; text-decoration: none }
                a.unlinked { color: %2$s }
                ul, ol { margin-top: 8; margin-bottom: 0; margin-left-ltr: 24 }
                li { margin-top: 3 }
                table { margin-top: 10 }
                th { text-align: left; font-size: 12pt; font-weight: bold; color: %3$s }
                th, td { padding: 6 14 3 0; border-bottom-width: 1; border-bottom-style: solid; border-bottom-color: %5$s }
                code { font-family: Monospaced; font-size: 13pt }
                pre { margin-top: 12; margin-bottom: 4; padding: 10 12 8 12; background-color: %6$s }
                """.formatted(
                        Theme.font().getFamily(),
                        code(Theme.text()),
                        code(Theme.faint()),
                        code(Theme.accent()),
                        code(UIManager.getColor("Component.borderColor")),
                        code(Theme.panel())));
    }

    static Color paper() {
        return UIManager.getColor("TextArea.background");
    }

    private static String code(Color colour) {
        return "#%06x".formatted(colour.getRGB() & 0xffffff);
    }

    @Override
    public StyleSheet getStyleSheet() {
        return style;
    }

    @Override
    public ViewFactory getViewFactory() {
        return new HTMLFactory() {
            @Override
            public View create(Element element) {
                if (element.getName().equals("img")) {
                    return new PictureView(element, page);
                }
                View usual = super.create(element);
                return usual instanceof ParagraphView ? new OpenLines(element) : usual;
            }
        };
    }

    private static final class OpenLines extends ParagraphView {
        OpenLines(Element element) {
            super(element);
        }

        @Override
        protected void setPropertiesFromAttributes() {
            super.setPropertiesFromAttributes();
            setLineSpacing(getElement().getElement(0).getName().equals("img") ? 0 : LINE_SPACING);
        }
    }
}
