package org.pegbar.io.storyboard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.film.render.Panels;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Transition;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.diagram.PdfText;
import org.pegbar.io.write.Png;

/** Writes a project's scenes as panels, six to a landscape A4 page. Lengths are in points, up from the page's foot. */
public final class StoryboardPdf {
    /** How the names of storyboards end. */
    public static final String EXTENSION = "pdf";

    private static final PDRectangle PAGE = new PDRectangle(PDRectangle.A4.getHeight(), PDRectangle.A4.getWidth());
    private static final int ACROSS = 3;
    private static final int A_PAGE = 6;
    private static final float MARGIN = 36;
    private static final float GUTTER = 18;
    private static final float HEADING = 26;
    private static final float WIDTH = (PAGE.getWidth() - 2 * MARGIN - (ACROSS - 1) * GUTTER) / ACROSS;
    private static final float HEIGHT = (PAGE.getHeight() - 2 * MARGIN - HEADING) / 2;
    private static final float TALLEST_PICTURE = 160;

    /** About 290 dots an inch. */
    private static final double PIXELS_A_POINT = 4;

    private final Project project;
    private final Film film;
    private final PDDocument document;
    private final PdfText text;

    private StoryboardPdf(Project project, PDDocument document) throws IOException {
        this.project = project;
        this.document = document;
        film = new Film(project);
        text = new PdfText(document);
    }

    /** Writes it whole or not at all, under the file's name as its title. */
    public static void write(Project project, Path file, Progress progress) throws FileFault {
        String title = FileNames.stem(file);
        Staging.write(file, staged -> {
            try (PDDocument document = new PDDocument()) {
                document.getDocumentInformation().setTitle(title);
                StoryboardPdf board = new StoryboardPdf(project, document);
                for (int first = 0; first < project.scenes().size(); first += A_PAGE) {
                    progress.reached(first, project.scenes().size());
                    board.page(title, first);
                }
                document.save(staged.toFile());
            }
        });
    }

    private void page(String title, int first) throws IOException {
        PDPage page = new PDPage(PAGE);
        document.addPage(page);
        int count = project.scenes().size();
        try (PDPageContentStream ink = new PDPageContentStream(document, page)) {
            float top = PAGE.getHeight() - MARGIN;
            text.fit(ink, title, new PDRectangle(MARGIN, top - HEADING, 2 * WIDTH, HEADING), 14);
            String place = "%s in all · page %d of %d"
                    .formatted(seconds(film.frames()), first / A_PAGE + 1, Math.ceilDiv(count, A_PAGE));
            text.anchored(ink, place, PAGE.getWidth() - MARGIN, top - 14, 9, 1);
            for (int i = 0; i < Math.min(A_PAGE, count - first); i++) {
                panel(
                        ink,
                        first + i,
                        MARGIN + i % ACROSS * (WIDTH + GUTTER),
                        top - HEADING - Math.floorDiv(i, ACROSS) * HEIGHT);
            }
        }
    }

    private void panel(PDPageContentStream ink, int index, float left, float top) throws IOException {
        Scene scene = project.scenes().get(index);
        Size field = scene.field().size();
        float scale = Math.min(WIDTH / field.width(), TALLEST_PICTURE / field.height());
        float width = field.width() * scale;
        float height = field.height() * scale;
        Size pixels = field.times(scale * PIXELS_A_POINT);
        Plan picture = Pile.of(new Patch.Solid(Colour.WHITE.pixel()), Panels.picture(scene, project.library(), pixels));
        // PDFBox takes a PNG's compressed rows as they are, and its own compressor is several times slower than ours.
        byte[] png = Png.bytes(new Picture(pixels, picture).draw());
        ink.drawImage(
                PDImageXObject.createFromByteArray(document, png, scene.name()), left, top - height, width, height);
        ink.setLineWidth(0.6f);
        ink.addRect(left, top - height, width, height);
        ink.stroke();

        float under = top - height - 4;
        int frames = film.start(index + 1) - film.start(index);
        text.fit(ink, (index + 1) + "  " + scene.name(), new PDRectangle(left, under - 13, WIDTH * 0.55f, 13), 10);
        Transition.Kind opening = scene.panel().opening().kind();
        String cut = opening == Transition.Kind.CUT ? "" : opening.name().toLowerCase(Locale.ROOT) + " · ";
        text.anchored(ink, cut + seconds(frames) + " · " + frames + " f", left + WIDTH, under - 10, 8, 1);
        float foot = top - HEIGHT + 8;
        text.fit(ink, scene.panel().caption(), new PDRectangle(left, foot, WIDTH, under - 17 - foot), 9);
    }

    private String seconds(int frames) {
        return Numbers.format(Numbers.rounded(film.rate().seconds(frames), 2)) + " s";
    }
}
