package org.pegbar.studio.manual;

import java.awt.Color;
import java.awt.Insets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JEditorPane;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import org.jspecify.annotations.Nullable;
import org.pegbar.commands.manual.ManualLink;

/** Shows one page of HTML in a column of readable width, and follows a change of theme. */
final class PageView extends JScrollPane {
    private static final int WIDEST = 780;
    private static final int MARGIN = 28;

    private record Shown(String html, Path file) {}

    private final JEditorPane text = new JEditorPane();
    private @Nullable Shown shown;

    PageView(Consumer<ManualLink> follow) {
        super(VERTICAL_SCROLLBAR_ALWAYS, HORIZONTAL_SCROLLBAR_AS_NEEDED);
        setBorder(BorderFactory.createEmptyBorder());
        setViewportView(text);
        getVerticalScrollBar().setUnitIncrement(20);
        text.setName("Page");
        text.setEditable(false);
        text.addHyperlinkListener(event -> {
            if (event.getEventType() == HyperlinkEvent.EventType.ACTIVATED && shown != null) {
                ManualLink.from(shown.file(), event.getDescription()).ifPresent(follow);
            }
        });
    }

    /** Links and pictures start from the file. The heading with this id, if there is one, goes to the top. */
    void show(String html, Path file, String anchor) {
        shown = new Shown(html, file);
        dress(shown);
        scrollTo(0);
        Element heading = ((HTMLDocument) text.getDocument()).getElement(anchor);
        if (heading != null && heading.getStartOffset() > 1) {
            scrollTo(top(heading));
        }
    }

    int scrolled() {
        return getVerticalScrollBar().getValue();
    }

    void scrollTo(int y) {
        // The page has its height only once it has been laid out at its width, and that may change the width.
        for (int pass = 0; pass < 2; pass++) {
            text.invalidate();
            validate();
        }
        getVerticalScrollBar().setValue(y);
    }

    /** Scrolls by so many screens. */
    void turn(double screens) {
        getVerticalScrollBar()
                .setValue(scrolled() + (int) (0.9 * screens * getViewport().getHeight()));
    }

    @Override
    public void doLayout() {
        int side = Math.max(MARGIN, (getWidth() - WIDEST) / 2);
        Insets margin = new Insets(4, side, MARGIN, side);
        if (!margin.equals(text.getMargin())) {
            text.setMargin(margin);
        }
        super.doLayout();
    }

    @Override
    public void updateUI() {
        super.updateUI();
        Shown again = shown;
        if (again != null) {
            int y = scrolled();
            SwingUtilities.invokeLater(() -> {
                dress(again);
                scrollTo(y);
            });
        }
    }

    private void dress(Shown page) {
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.setBackground(new Color(PageKit.paper().getRGB()));
        text.setEditorKit(new PageKit(page.file()));
        text.setText(page.html());
    }

    private int top(Element heading) {
        try {
            return Optional.ofNullable(text.modelToView2D(heading.getStartOffset()))
                    .map(box -> (int) box.getY() - MARGIN / 2)
                    .orElse(0);
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
