package org.pegbar.commands.puppet.live;

import java.io.IOException;
import java.util.Optional;
import org.pegbar.body.pose.Capture;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcReceiver;
import org.pegbar.io.vmc.VmcSender;

/** Someone whom another program tracks. */
public final class VmcPerformer implements Performer {
    private final VmcReceiver receiver;

    public VmcPerformer(VmcAddress address) throws IOException {
        receiver = new VmcReceiver(address, System::nanoTime);
    }

    @Override
    public Capture capture() {
        return receiver.capture();
    }

    @Override
    public Optional<Glimpse> next() throws IOException {
        return receiver.next().map(pose -> Glimpse.of(pose, receiver.faceAndHands()));
    }

    @Override
    public void refuseEcho(VmcSender sender) {
        sender.refuseToFeed(receiver);
    }

    @Override
    public void close() {
        receiver.close();
    }
}
