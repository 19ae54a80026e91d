package org.pegbar.io.exchange.toonz;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A scene's graph of effects, which says whether a column is in the picture: it may be only a matte, or cut loose. */
final class ToonzSchematic {
    /** Inputs that steer an effect, and do not show in its result. */
    private static final Pattern STEERING =
            Pattern.compile("(?i)matte|mask|light|warper|depth|refer.*|control.*|\\w+ ?map");

    private final Map<String, ToonzTag> nodes = new HashMap<>();
    private final Set<String> shown = new HashSet<>();
    private final boolean described;

    ToonzSchematic(ToonzTag xsheet) {
        index(xsheet);
        ToonzTag graph = xsheet.at("fxnodes");
        described = graph.at("terminal").exists();
        Deque<ToonzTag> waiting = new ArrayDeque<>(graph.at("output").children());
        graph.under("terminal", "fxnode").forEach(terminal -> waiting.addAll(terminal.children()));
        while (!waiting.isEmpty()) {
            String id = waiting.pop().attribute("id");
            if (shown.add(id) && nodes.containsKey(id)) {
                nodes.get(id).at("ports").children().stream()
                        .filter(port -> !STEERING.matcher(port.name()).matches())
                        .forEach(port -> waiting.addAll(port.children()));
            }
        }
    }

    /** A node is described where it is first met, and known by its id from then on. */
    private void index(ToonzTag tag) {
        if (tag.at("ports").exists()) {
            nodes.putIfAbsent(tag.attribute("id"), tag);
        }
        tag.children().forEach(this::index);
    }

    boolean shows(ToonzTag column) {
        List<ToonzTag> own = column.at("fx").children();
        return !described || own.isEmpty() || shown.contains(own.getFirst().attribute("id"));
    }
}
