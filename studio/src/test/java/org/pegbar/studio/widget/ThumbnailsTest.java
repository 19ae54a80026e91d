package org.pegbar.studio.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.studio.Driver;

class ThumbnailsTest {
    @Test
    void everyControlThatWaitsForOnePictureIsPaintedAgain() throws InterruptedException {
        Thumbnails thumbnails = new Thumbnails();
        Semaphore allHaveAsked = new Semaphore(0);
        CountDownLatch repainted = new CountDownLatch(2);
        Graphics2D pen = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB).createGraphics();
        for (int asker = 0; asker < 2; asker++) {
            JComponent control = new JComponent() {
                @Override
                public void repaint() {
                    repainted.countDown();
                }
            };
            thumbnails.paint(pen, new Rectangle(8, 8), control, thumbnails, _ -> {
                allHaveAsked.acquireUninterruptibly();
                return Patch.CLEAR;
            });
        }
        allHaveAsked.release();
        assertThat(repainted.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aCostlyPictureWaitsForPlaybackToStopAndHoldsUpNoOther() throws InterruptedException {
        Thumbnails thumbnails = new Thumbnails();
        Graphics2D pen = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB).createGraphics();
        JComponent asker = new JPanel();
        BlockingQueue<String> made = new LinkedBlockingQueue<>();
        Function<String, Function<Size, Plan>> noted = name -> _ -> {
            made.add(name);
            return Patch.CLEAR;
        };
        thumbnails.giveWay();
        thumbnails.paintAtRest(pen, new Rectangle(8, 8), asker, "brush", noted.apply("brush"));
        for (int frame = 1; frame <= 20; frame++) {
            thumbnails.giveWay();
            thumbnails.paint(pen, new Rectangle(8, 8), asker, frame, noted.apply("drawing"));
            assertThat(made.poll(1, TimeUnit.MINUTES)).isEqualTo("drawing");
        }
        assertThat(made.poll(1, TimeUnit.MINUTES)).isEqualTo("brush");
    }

    @Test
    void aPanelKeepsItsLastPictureWhileTheNextIsMade() {
        Thumbnails thumbnails = new Thumbnails();
        JComponent board = new JPanel();
        BiFunction<String, Function<Size, Plan>, Integer> seen = (version, plan) -> {
            BufferedImage screen = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
            thumbnails.paintInPlaceOf("Valley", screen.createGraphics(), new Rectangle(8, 8), board, version, plan);
            return screen.getRGB(4, 4);
        };
        Driver.await(() -> seen.apply("before", _ -> new Patch.Solid(Colour.WHITE.pixel())) == Colour.WHITE.argb());
        assertThat(seen.apply("after", _ -> new Patch.Solid(Colour.BLACK.pixel())))
                .isEqualTo(Colour.WHITE.argb());
        Driver.await(() -> seen.apply("after", _ -> new Patch.Solid(Colour.BLACK.pixel())) == Colour.BLACK.argb());
    }
}
