package org.pegbar.io.exchange.toonz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.exchange.Tag;

/**
 * An element of a scene or palette. These look like XML but are not: their text is a run of words, and a word in quotes
 * may hold anything, with backslashes for escapes.
 *
 * @param words its own, without those of its children
 */
record ToonzTag(String name, Map<String, String> attributes, List<String> words, List<ToonzTag> children) {
    private static final int DEEPEST = 256;
    private static final Pattern TOKEN = Pattern.compile(
            "<!--.*?(?:-->|\\z)|<(?<closing>/?)(?<name>[\\w.:-]++)(?<attributes>(?:[^<>\"]++|\"[^\"]*+\")*+)>|\"(?<quoted>(?:[^\"\\\\]++|\\\\.)*+)\"|(?<word>[^\\s<\"]++)|(?<stray>\\S)",
            Pattern.DOTALL);
    private static final Pattern ATTRIBUTE = Pattern.compile("\\b(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");

    static ToonzTag read(Path file, String root) throws IOException {

        String text = new String(Sources.readAll(file, Tag.LIMIT_MB, "a scene or palette"), StandardCharsets.UTF_8);
        Deque<ToonzTag> open = new ArrayDeque<>(List.of(of("", "")));
        Matcher token = TOKEN.matcher(text.replaceFirst("<\\?xml[^>]*>", ""));
        while (token.find() && token.group("stray") == null && open.size() < DEEPEST) {
            if (token.group("quoted") != null) {
                open.getFirst().words.add(token.group("quoted").replaceAll("\\\\([\\\\\"'])", "$1"));
            } else if (token.group("word") != null) {
                open.getFirst().words.add(token.group("word"));
            } else if (token.group("name") != null && token.group("closing").isEmpty()) {
                ToonzTag tag = of(token.group("name"), token.group("attributes"));
                open.getFirst().children.add(tag);
                if (!token.group("attributes").endsWith("/")) {
                    open.push(tag);
                }
            } else if (token.group("name") != null) {
                ToonzTag closed = open.pop();
                if (!closed.name.equals(token.group("name"))) {
                    break;
                }
                if (open.size() == 1 && closed.name.equals(root)) {
                    return closed;
                }
            }
        }
        throw new IOException(FileNames.name(file) + " is not OpenToonz's, or is damaged or cut off");
    }

    private static ToonzTag of(String name, String attributes) {
        Map<String, String> named = new HashMap<>();
        ATTRIBUTE
                .matcher(attributes)
                .results()
                .forEach(
                        found -> named.put(found.group(1), Objects.requireNonNullElse(found.group(2), found.group(3))));
        return new ToonzTag(name, named, new ArrayList<>(), new ArrayList<>());
    }

    /** The elements that are reached through children of these names in turn. */
    Stream<ToonzTag> under(String... names) {
        Stream<ToonzTag> reached = Stream.of(this);
        for (String next : names) {
            reached = reached.flatMap(tag -> tag.children.stream()).filter(tag -> tag.name.equals(next));
        }
        return reached;
    }

    /** The first of those, or an element with nothing in it. */
    ToonzTag at(String... names) {
        return under(names).findFirst().orElseGet(() -> of("", ""));
    }

    boolean exists() {
        return !name.isEmpty();
    }

    /** Empty if it is absent. */
    String attribute(String wanted) {
        return attributes.getOrDefault(wanted, "");
    }

    double attribute(String wanted, double otherwise) {
        return attribute(wanted).isEmpty() ? otherwise : Numbers.parse(attribute(wanted));
    }

    /** Empty if there are not so many. */
    String word(int index) {
        return index < words.size() ? words.get(index) : "";
    }

    double number(int index, double otherwise) {
        return word(index).isEmpty() ? otherwise : Numbers.parse(word(index));
    }

    /** From four words: red, green, blue and alpha. */
    Colour colour(int first) {
        int argb = 0;
        for (int channel : new int[] {3, 0, 1, 2}) {
            argb = argb << 8 | (int) Math.clamp(number(first + channel, 0), 0, 255);
        }
        return new Colour(argb);
    }
}
