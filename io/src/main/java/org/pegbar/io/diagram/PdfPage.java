package org.pegbar.io.diagram;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;

/** A page as PDF, whose y runs up from the foot. */
final class PdfPage {

    private static final int RING_SIDES = 72;

    private final PDDocument document;
    private final PDPageContentStream content;
    private final PdfText text;
    private final float height;

    private PdfPage(PDDocument document, PDPageContentStream content, PdfText text, float height) {
        this.document = document;
        this.content = content;
        this.text = text;
        this.height = height;
    }

    static void write(Iterable<Page> pages, Path file) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfText text = new PdfText(document);
            for (Page page : pages) {
                PDPage sheet = new PDPage(
                        new PDRectangle(page.size().width(), page.size().height()));
                document.addPage(sheet);
                try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
                    PdfPage pdf =
                            new PdfPage(document, content, text, page.size().height());
                    content.setLineCapStyle(1);
                    content.setLineJoinStyle(1);
                    for (Mark mark : page.marks()) {
                        pdf.draw(mark);
                    }
                }
            }
            document.save(file.toFile());
        }
    }

    private void draw(Mark mark) throws IOException {
        switch (mark) {
            case Mark.Line line -> stroke(line.points(), line.pen());
            case Mark.Ring ring ->
                stroke(
                        IntStream.rangeClosed(0, RING_SIDES)
                                .mapToObj(side -> ring.centre()
                                        .plus(Affine.turn(360.0 * side / RING_SIDES)
                                                .apply(new Point(ring.radius(), 0))))
                                .toList(),
                        ring.pen());
            case Mark.Label label -> letter(label);
            case Mark.Backdrop back ->
                content.drawImage(
                        LosslessFactory.createFromImage(document, back.picture().image()),
                        (float) back.corner().x(),
                        (float) (height - back.corner().y() - back.height()),
                        (float) back.width(),
                        (float) back.height());
        }
    }

    private void stroke(List<Point> points, Mark.Pen pen) throws IOException {
        content.setStrokingColor(onWhite(pen.colour()));
        content.setLineWidth((float) pen.width());
        content.setLineDashPattern(pen.dashed() ? new float[] {Mark.Pen.DASH} : new float[0], 0);
        content.moveTo((float) points.getFirst().x(), (float)
                (height - points.getFirst().y()));
        for (Point point : points.subList(1, points.size())) {
            content.lineTo((float) point.x(), (float) (height - point.y()));
        }
        content.stroke();
    }

    private void letter(Mark.Label label) throws IOException {
        content.setNonStrokingColor(onWhite(label.colour()));
        float baseline = (float) (height - label.at().y() - Mark.Label.BASELINE * label.size());
        text.anchored(content, label.text(), (float) label.at().x(), baseline, (float) label.size(), label.anchor());
    }

    private static Color onWhite(Colour colour) {
        return new Color(Pixels.over(colour.pixel(), Colour.WHITE.pixel()));
    }
}
