package org.pegbar.studio.widget;

import org.pegbar.cel.picture.Patch;
import java.util.concurrent.Semaphore;
import javax.swing.JComponent;
import java.awt.image.BufferedImage;
import java.util.concurrent.TimeUnit;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.concurrent.CountDownLatch;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
}
