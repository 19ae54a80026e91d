package org.pegbar.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A value keyed over frames. It rests at its first key before that one, and at its last key afterwards. */
public record Curve(List<Key> keys) {
    /** A curve with no keys. */
    public static final Curve NONE = new Curve(List.of());

    /** A value on a frame, and how it travels on to the next key. */
    public record Key(int frame, double value, Ease ease) {}

    public Curve {
        keys = List.copyOf(keys);
        for (int i = 1; i < keys.size(); i++) {
            if (keys.get(i).frame() <= keys.get(i - 1).frame()) {
                throw new IllegalArgumentException("a curve's keys must be in order of frame, one to a frame");
            }
        }
    }

    /** The value on a frame, which may be fractional; {@code rest} if there are no keys. */
    public double at(double frame, double rest) {
        if (keys.isEmpty()) {
            return rest;
        }
        int next = countUpTo((int) Math.floor(frame));
        if (next == 0 || next == keys.size()) {
            return keys.get(Math.max(0, next - 1)).value();
        }
        Key from = keys.get(next - 1);
        Key to = keys.get(next);
        double time = (frame - from.frame()) / (to.frame() - from.frame());
        return time == 0
                ? from.value()
                : from.value() + (to.value() - from.value()) * from.ease().progress(time);
    }

    /** The index of the last key on or before a frame, or -1. */
    public int indexOn(int frame) {
        return countUpTo(frame) - 1;
    }

    public Optional<Key> keyOn(int frame) {
        int count = countUpTo(frame);
        return count == 0 ? Optional.empty() : Optional.of(keys.get(count - 1)).filter(key -> key.frame() == frame);
    }

    /** With this key, in place of any on the same frame. */
    public Curve with(Key key) {
        List<Key> changed = new ArrayList<>(keys.subList(0, countUpTo(key.frame() - 1)));
        changed.add(key);
        changed.addAll(keys.subList(countUpTo(key.frame()), keys.size()));
        return new Curve(changed);
    }

    /** With a run of keys, in order, in place of any from its first frame to its last. */
    public Curve withAll(List<Key> run) {
        Curve others = without(new Frames(run.getFirst().frame(), run.getLast().frame()));
        List<Key> changed = new ArrayList<>(others.keys);
        changed.addAll(others.countUpTo(run.getFirst().frame()), run);
        return new Curve(changed);
    }

    public Curve without(Frames frames) {
        return new Curve(
                keys.stream().filter(key -> !frames.contains(key.frame())).toList());
    }

    /** The frame of the last key, or 0. */
    public int lastFrame() {
        return keys.isEmpty() ? 0 : keys.getLast().frame();
    }

    private int countUpTo(int frame) {
        int found = Collections.binarySearch(keys, new Key(frame, 0, Ease.EVEN), Comparator.comparingInt(Key::frame));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** With every key's value higher by so much. */
    public Curve raised(double by) {
        return new Curve(keys.stream()
                .map(key -> new Key(key.frame(), key.value() + by, key.ease()))
                .toList());
    }
}
