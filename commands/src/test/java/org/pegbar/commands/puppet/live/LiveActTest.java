package org.pegbar.commands.puppet.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.io.puppet.Puppets;
import org.pegbar.io.track.BodyTracker;
import org.pegbar.io.track.Camera;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcReceiver;
import org.pegbar.io.vmc.VmcSender;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Role;

class LiveActTest {
    private static final Path SIGNING = Path.of("../shared/data/people/help.mkv");

    private static Role fox() throws IOException {
        return Role.of(Puppets.read(Path.of("fox")).orElseThrow());
    }

    private static Stance body(LiveAct.Moment moment) {
        return moment.stances().getOrDefault(TakePart.BODY, Stance.REST);
    }

    /** Records from the first moment to the last. */
    private static final class Show implements LiveAct.Audience {
        final List<LiveAct.Moment> moments = new CopyOnWriteArrayList<>();
        final CompletableFuture<Optional<String>> end = new CompletableFuture<>();

        Optional<Take> watch(Performer.Opener opener) throws IOException {
            CompletableFuture<Void> rolling = new CompletableFuture<>();
            Performer.Opener onCue = () -> {
                rolling.join();
                return opener.open();
            };
            try (LiveAct act = new LiveAct(onCue, fox(), Framing.AS_SEEN, Swatches.NONE, this)) {
                long start = System.nanoTime();
                act.record();
                rolling.complete(null);
                end.orTimeout(2, TimeUnit.MINUTES).join();
                return act.cut(start, TakePart.ALL).map(LiveAct.Cut::take);
            }
        }

        @Override
        public void show(LiveAct.Moment moment) {
            moments.add(moment);
        }

        @Override
        public void ended(Optional<String> trouble) {
            end.complete(trouble);
        }
    }

    @Test
    void aVideoPlayedAsACameraMovesOnlyTheUpperBodyOfSomeoneFramedFromTheThighsUp() throws IOException {
        assumeTrue(BodyTracker.isInstalled() && Files.exists(SIGNING));
        Show show = new Show();

        Optional<Take> take = show.watch(() -> CameraPerformer.in(SIGNING));

        assertThat(show.end.join()).isEmpty();
        assertThat(take.orElseThrow().frames()).isEqualTo(show.moments.size());
        assertThat(TakePart.ALL).allMatch(take.orElseThrow()::has);
        assertThat(show.moments)
                .anyMatch(moment -> Math.abs(body(moment).bend("right-hand").degrees()) > 30);
        assertThat(show.moments)
                .allMatch(moment -> body(moment).travel() == 0
                        && body(moment).bend("left-foot").degrees() == 0);
    }

    @Test
    void anUnpluggedCameraSaysSoAndKeepsTheTakeSoFar() throws IOException {
        Iterator<Integer> frames = List.of(0, 1, 2).iterator();
        Show show = new Show();

        Optional<Take> take = show.watch(() -> new Performer() {
            @Override
            public Capture capture() {
                return Capture.TRACKED;
            }

            @Override
            public Optional<Glimpse> next() throws IOException {
                if (!frames.hasNext()) {
                    throw new IOException("the camera was unplugged");
                }
                return Optional.of(Glimpse.of(Pose.standing().at(frames.next() / 30.0), FaceAndHands.UNSEEN));
            }

            @Override
            public void close() {}
        });

        assertThat(show.end.join()).contains("the camera was unplugged");
        assertThat(take.orElseThrow().frames()).isEqualTo(3);
    }

    @Test
    void anActThatWouldBeSentBackToItselfEndsAndSaysWhy() throws IOException {
        Show show = new Show();
        VmcAddress address;
        try (VmcReceiver free = new VmcReceiver(VmcAddress.parse("0"), System::nanoTime)) {
            address = new VmcAddress(
                    free.address().getAddress().getHostAddress(), free.address().getPort());
        }
        try (VmcSender sender = new VmcSender(address);
                LiveAct act =
                        new LiveAct(() -> new VmcPerformer(address), fox(), Framing.AS_SEEN, Swatches.NONE, show)) {
            act.relay(Optional.of(sender));
            assertThat(show.end.orTimeout(2, TimeUnit.MINUTES).join().orElseThrow())
                    .contains("where Pegbar is listening");
        }
    }

    @Test
    void aMissingCameraGetsAPlainMessage(@TempDir Path folder) {
        assertThatThrownBy(
                        () -> Camera.open(Optional.of(folder.resolve("video9").toString())))
                .hasMessageEndingWith("cannot be opened; it may be unplugged or in use");
    }

    @Test
    void aDraggedHandStaysUpAndADraggedFootComesDown() throws IOException {
        Puppet puppet = fox().puppet();
        MousePerformer mouse = new MousePerformer();
        mouse.pull(puppet, "left-hand", puppet.figure().joint("left-shoulder").plus(new Point(60, -150)));
        mouse.pull(puppet, "right-foot", puppet.figure().joint("right-hip").plus(new Point(-150, 100)));

        Pose pulled = mouse.at(1);
        mouse.release();
        mouse.at(2);
        Pose released = mouse.at(3);

        assertThat(pulled.place(Joint.RIGHT_ANKLE).y()).isGreaterThan(0.4);
        assertThat(released.place(Joint.RIGHT_ANKLE).y()).isCloseTo(0.07, within(0.01));
        assertThat(released.place(Joint.LEFT_WRIST).y()).isGreaterThan(1.7);
    }

    @Test
    void keptPicturesNeverReplaceEarlierOnes(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("take"));
        KeptPictures kept = new KeptPictures(folder.resolve("take"));

        kept.add(new Raster(16, 16));

        assertThat(kept.finish().resolve("00001.jpg")).exists().hasParent(folder.resolve("take 2"));
    }
}
