package org.pegbar.io.diagram;

import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.pegbar.io.lettering.Fonts;
import org.pegbar.io.lettering.Typesetter;

/** Words on a PDF's pages: as text that can be searched where the font has them plainly, and otherwise as outlines. */
public final class PdfText {
    private static final float LEADING = 1.25f;

    /** Latin, Greek and Cyrillic letters and common signs, none of which join or change their order. */
    private static final Pattern PLAIN =
            Pattern.compile("[ -~\\u00a0-\\u024f\\u0391-\\u03a1\\u03a3-\\u03ce\\u0400-\\u045f\\u2010-\\u2027€]*");

    private final PDType0Font font;

    public PdfText(PDDocument document) throws IOException {
        try (InputStream file = Fonts.open(Fonts.WIDEST)) {
            font = PDType0Font.load(document, file);
        }
    }

    /** Writes in a box from its top, at the largest size up to {@code largest} at which everything fits. */
    public void fit(PDPageContentStream ink, String words, PDRectangle box, float largest) throws IOException {
        float size = largest;
        List<String> lines = wrapped(words, box.getWidth() / size);
        while (lines.size() * size * LEADING > box.getHeight()) {
            size *= 0.9f;
            lines = wrapped(words, box.getWidth() / size);
        }
        for (int i = 0; i < lines.size(); i++) {
            line(ink, lines.get(i), box.getLowerLeftX(), box.getUpperRightY() - size - i * size * LEADING, size);
        }
    }

    /** Writes a line with a share of its width, from 0 to 1, to the left of a place. */
    public void anchored(PDPageContentStream ink, String words, float x, float baseline, float size, double anchor)
            throws IOException {
        double width = PLAIN.matcher(words).matches()
                ? font.getStringWidth(words) / 1000
                : Typesetter.outline(words, Fonts.WIDEST).getBounds2D().getMaxX();
        line(ink, words, (float) (x - anchor * width * size), baseline, size);
    }

    private static List<String> wrapped(String words, float widthInSizes) {
        return Normalizer.normalize(words, Normalizer.Form.NFC)
                .replace('\t', ' ')
                .lines()
                .flatMap(paragraph -> Typesetter.wrap(paragraph, Fonts.WIDEST, widthInSizes).stream())
                .toList();
    }

    private void line(PDPageContentStream ink, String words, float left, float baseline, float size)
            throws IOException {
        if (PLAIN.matcher(words).matches()) {
            ink.beginText();
            ink.setFont(font, size);
            ink.newLineAtOffset(left, baseline);
            ink.showText(words);
            ink.endText();
            return;
        }
        float[] at = new float[6];
        PathIterator walk = Typesetter.outline(words, Fonts.WIDEST)
                .getPathIterator(new AffineTransform(size, 0, 0, -size, left, baseline), 0.01);
        for (; !walk.isDone(); walk.next()) {
            switch (walk.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> ink.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> ink.lineTo(at[0], at[1]);
                default -> ink.closePath();
            }
        }
        ink.fill();
    }
}
