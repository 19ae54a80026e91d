package org.pegbar.commands.board;

import java.util.concurrent.locks.LockSupport;

/** The time of a show. */
public interface Metronome {
    /** The system's steady clock. */
    Metronome SYSTEM = new Metronome() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void waitUntil(long nanos) {
            for (long left = nanos - nanos(); left > 0; left = nanos - nanos()) {
                LockSupport.parkNanos(left);
            }
        }
    };

    long nanos();

    void waitUntil(long nanos);
}
