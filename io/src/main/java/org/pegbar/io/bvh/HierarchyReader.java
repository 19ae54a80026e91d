package org.pegbar.io.bvh;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.pegbar.body.rig.Skeleton;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Numbers;
import org.pegbar.io.FileFault;
import org.pegbar.io.pose.NumberLines;

/** Reads a BVH file up to the word MOTION. Names may have spaces, and words may be in any case and on any lines. */
final class HierarchyReader {
    private static final int MOST_BONES = 2000;
    private static final int LONGEST_TEXT = 4 << 20;
    private static final Pattern WORD = Pattern.compile("[{}]|[^\\s{}]+");

    private final NumberLines lines;
    private final StringBuilder text = new StringBuilder();
    private final Deque<String> words = new ArrayDeque<>();
    private final List<Skeleton.Bone> bones = new ArrayList<>();
    private final List<BoneChannels> channels = new ArrayList<>();
    private final Deque<Integer> open = new ArrayDeque<>();
    private int columns;

    private HierarchyReader(NumberLines lines) {
        this.lines = lines;
    }

    static Hierarchy read(NumberLines lines) throws IOException {
        try {
            return new HierarchyReader(lines).read();
        } catch (IllegalArgumentException wrong) {
            throw lines.fault(FileFault.explain(wrong));
        }
    }

    private Hierarchy read() throws IOException {
        expect("HIERARCHY");
        for (String word = word(); !word.equalsIgnoreCase("MOTION"); word = word()) {
            switch (word.toUpperCase(Locale.ROOT)) {
                case "ROOT", "JOINT" -> begin(restOfName());
                case "END" -> {
                    restOfName();
                    begin(bones.get(current()).name() + ".end");
                }
                case "OFFSET" -> {
                    Skeleton.Bone bone = bones.get(current());
                    bones.set(
                            current(),
                            new Skeleton.Bone(bone.name(), bone.parent(), new Vec(number(), number(), number())));
                }
                case "CHANNELS" -> readChannels();
                case "}" -> open.remove(current());
                default -> throw lines.fault("'" + word + "' does not belong in a BVH skeleton");
            }
        }
        if (!open.isEmpty() || columns == 0) {
            throw lines.fault(
                    open.isEmpty()
                            ? "the skeleton has no channels"
                            : "the joint '" + bones.get(current()).name() + "' has no closing brace");
        }
        String whole = text.substring(0, text.length() - lines.verbatim().length() - 1);
        String lastLine = lines.text().replaceFirst("(?i)\\s*MOTION$", "");
        return new Hierarchy(
                whole + (lastLine.isEmpty() ? "" : lastLine + "\n"), new Skeleton(bones), channels, columns);
    }

    private void begin(String name) throws IOException {
        if (bones.size() == MOST_BONES) {
            throw lines.fault("the skeleton is over the limit of " + MOST_BONES + " joints");
        }
        expect("{");
        bones.add(new Skeleton.Bone(name, open.isEmpty() ? -1 : current(), Vec.ZERO));
        channels.add(BoneChannels.NONE);
        open.push(bones.size() - 1);
    }

    private void readChannels() throws IOException {
        double count = number();
        if (count != Math.clamp((int) count, 0, 9)) {
            throw lines.fault("a joint has from 0 to 9 channels");
        }
        List<String> names = new ArrayList<>();
        while (names.size() < count) {
            names.add(word());
        }
        channels.set(current(), BoneChannels.of(names, columns));
        columns += names.size();
    }

    private Integer current() throws FileFault {
        if (open.isEmpty()) {
            throw lines.fault("this is outside any joint");
        }
        return open.element();
    }

    private String restOfName() {
        StringJoiner name = new StringJoiner(" ");
        while (!words.isEmpty() && !words.element().equals("{")) {
            name.add(words.remove());
        }
        return name.toString();
    }

    private double number() throws IOException {
        String word = word();
        return Numbers.parseList(word, 1, 1, "a number")[0];
    }

    private void expect(String wanted) throws IOException {
        String word = word();
        if (!word.equalsIgnoreCase(wanted)) {
            throw lines.fault("expected " + wanted + " but found '" + word + "'");
        }
    }

    private String word() throws IOException {
        while (words.isEmpty()) {
            String line = lines.require("its motion").verbatim();
            if (text.append(line).append('\n').length() > LONGEST_TEXT) {
                throw lines.fault("the skeleton is over the limit of 4 MB");
            }
            WORD.matcher(line).results().forEachOrdered(word -> words.add(word.group()));
        }
        return words.remove();
    }
}
