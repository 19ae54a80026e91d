package org.pegbar.studio.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.manual.SearchWords;
import org.pegbar.commands.script.Catalogue;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Findable;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.inspector.Inspector;

/** All that the command search can find. A script command is left out where an action does its work, unless the search starts with {@code >}. */
final class SearchIndex {
    static final String SCRIPT = ">";

    private static final Set<String> SMALL_WORDS = Set.of("a", "an", "the", "to", "of", "set", "add", "new");
    /** Script commands whose values the inspector shows, with the action that leads there. */
    private static final Map<String, String> INSPECTED = Map.of(
            "key", "type-key-values",
            "peg", "peg-settings",
            "depth", "type-key-values",
            "set-layer", "opacity-and-blend",
            "settings", "scene-settings",
            "field", "scene-settings",
            "camera", "move-the-camera",
            "track", Inspector.PANE + "-panel",
            "trim-sound", Inspector.PANE + "-panel");

    /** {@code place} is the menu that it comes from, and {@code about} is what the foot of the box says of it. */
    record Found(String name, String place, String keys, String about, Runnable run) {}

    private final List<Found> usual = new ArrayList<>();
    private final List<Found> commands = new ArrayList<>();

    SearchIndex(Registry registry, CommandDialogs forms) {
        List<UserAction> actions = registry.all(UserAction.class);
        Map<String, String> hints = registry.all(Tool.class).stream().collect(Collectors.toMap(Tool::id, Tool::hint));
        Set<String> names = new HashSet<>();
        for (UserAction action : actions) {
            if (action.enabled().getAsBoolean() && !action.menu().isEmpty() && names.add(action.name())) {
                usual.add(new Found(
                        action.name(),
                        action.menu().replace("/", " › "),
                        registry.keymap().describe(action),
                        hints.getOrDefault(action.id(), ""),
                        () -> ActionButtons.item(registry, action).doClick(0)));
            }
        }
        registry.all(Findable.class).stream()
                .flatMap(findable -> findable.actions().stream())
                .forEach(action ->
                        usual.add(new Found(action.name(), action.menu(), "", "", () -> registry.run(action))));
        List<Set<String>> covered = actions.stream()
                .map(action -> stems(action.name() + " " + action.id()))
                .toList();
        for (Declaration<? extends Command> command : Catalogue.all()) {
            Optional<String> inspector = Optional.ofNullable(INSPECTED.get(command.name()));
            Found found = new Found(
                    command.title() + "…",
                    "Script command",
                    "",
                    command.summary(),
                    () -> inspector
                            .map(registry::action)
                            .ifPresentOrElse(registry::run, () -> forms.open(command.type(), Map.of())));
            commands.add(found);
            Set<String> stems = stems(command.name());
            if (inspector.isEmpty() && covered.stream().noneMatch(words -> words.containsAll(stems))) {
                usual.add(found);
            }
        }
    }

    /** Those that have every typed word: first by the start of the name, then by the name, then by the place. What they say of themselves is the last resort. */
    List<Found> matching(String typed) {
        boolean script = typed.strip().startsWith(SCRIPT);
        String wanted = spelt(typed.strip().substring(script ? 1 : 0).strip());
        List<String> words = List.of(wanted.split("\\s+", -1));
        Predicate<String> hasAll = text -> words.stream().allMatch(spelt(text)::contains);
        List<Found> named = (script ? commands : usual)
                .stream()
                        .filter(found ->
                                hasAll.test(found.name() + " " + (found.about().isEmpty() ? found.place() : "")))
                        .sorted(Comparator.comparingInt((Found found) -> {
                                    String name = spelt(found.name());
                                    return name.equals(wanted)
                                            ? 0
                                            : name.startsWith(wanted) ? 1 : hasAll.test(name) ? 2 : 3;
                                })
                                .thenComparingInt(found ->
                                        wanted.isEmpty() ? 0 : found.name().length()))
                        .toList();
        return !named.isEmpty()
                ? named
                : Stream.concat(script ? Stream.empty() : usual.stream(), commands.stream())
                        .distinct()
                        .filter(found -> hasAll.test(found.name() + " " + found.about()))
                        .toList();
    }

    /** With one spelling for the words that scripts and menus spell differently. */
    private static String spelt(String text) {
        return SearchWords.spelt(text).replace('-', ' ').replace("…", "");
    }

    private static Set<String> stems(String name) {
        return Arrays.stream(spelt(name).split("\\W+"))
                .filter(word -> !SMALL_WORDS.contains(word))
                .map(word -> word.replaceFirst("s$", ""))
                .collect(Collectors.toSet());
    }
}
