package org.pegbar.commands.play;

import java.util.ArrayDeque;
import java.util.Deque;

/** A line whose samples are heard only when the test says so. */
final class FakeLine implements OutputLine {
    private static final int ROOM = 12_000;

    private final Deque<Short> queue = new ArrayDeque<>();
    private long played;
    private boolean unplugged;

    @Override
    public synchronized boolean write(short[] stereo) throws InterruptedException {
        while (queue.size() >= ROOM && !unplugged) {
            wait();
        }
        for (int left = 0; left < stereo.length; left += 2) {
            queue.add(stereo[left]);
        }
        notifyAll();
        return !unplugged;
    }

    /** Lets so many samples be heard, and returns their left side. */
    synchronized short[] hear(int samples) throws InterruptedException {
        short[] left = new short[samples];
        for (int i = 0; i < samples; i++) {
            while (queue.isEmpty()) {
                notifyAll();
                wait();
            }
            left[i] = queue.remove();
            played++;
        }
        notifyAll();
        return left;
    }

    synchronized void unplug() {
        unplugged = true;
        notifyAll();
    }

    @Override
    public synchronized long played() {
        return played;
    }

    @Override
    public synchronized void discard() {
        played += queue.size();
        queue.clear();
    }

    @Override
    public void close() {
        unplug();
    }
}
