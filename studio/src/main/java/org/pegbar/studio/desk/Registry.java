package org.pegbar.studio.desk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.pegbar.studio.widget.Widgets;

/** Everything that the features have added to the window, and the way to run an action or show a pane. */
public final class Registry {
    private final DrawingKit kit;
    private final WindowState state;
    private final Notices notices;
    private final Keymap keymap;
    private final List<Contribution> contributions = new ArrayList<>();
    /** Each change and each painting asks for some kind, so they are sorted out once. */
    private final Map<Class<?>, List<?>> byKind = new HashMap<>();

    private Consumer<Pane> revealer = _ -> {};

    Registry(DrawingKit kit, WindowState state, Notices notices, Keymap keymap) {
        this.kit = kit;
        this.state = state;
        this.notices = notices;
        this.keymap = keymap;
    }

    public void add(Contribution... added) {
        byKind.clear();
        for (Contribution contribution : added) {
            contributions.add(contribution);
            if (contribution instanceof Tool each) {
                contributions.add(UserAction.of(
                                each.id(),
                                "Tools/" + Widgets.title(each.family()),
                                each.name(),
                                () -> kit.tool().set(Optional.of(each)))
                        .withIcon(each.icon())
                        .withKeys(each.key())
                        .tickedWhen(() -> kit.tool().get().equals(Optional.of(each))));
            }
        }
    }

    public void add(Overlay overlay) {
        add((Contribution) overlay);
    }

    public void add(LayerDisplay dressing) {
        add((Contribution) dressing);
    }

    @SuppressWarnings("unchecked") // Each list holds only its own kind.
    public <T extends Contribution> List<T> all(Class<T> kind) {
        return (List<T>) byKind.computeIfAbsent(
                kind, _ -> contributions.stream().filter(kind::isInstance).toList());
    }

    public UserAction action(String id) {
        return find(UserAction.class, UserAction::id, id);
    }

    /** Runs an action if it is enabled, as its menu item would. */
    public void run(UserAction action) {
        if (action.enabled().getAsBoolean()) {
            notices.attempt(action.run());
        }
    }

    /** Brings the pane of this id to the front, into the current workspace if need be. */
    public void reveal(String id) {
        revealer.accept(find(Pane.class, Pane::id, id));
    }

    public void onReveal(Consumer<Pane> shower) {
        revealer = shower;
    }

    public Keymap keymap() {
        return keymap;
    }

    /** Runs an action for a click, which has no key to hold. */
    void runBriefly(UserAction action) {
        run(action);
        action.release().ifPresent(notices::attempt);
    }

    /** Runs whenever an action may have become enabled or ticked. */
    void watch(Runnable watcher) {
        state.watch(watcher);
    }

    private <T extends Contribution> T find(Class<T> kind, Function<T, String> idOf, String id) {
        return all(kind).stream()
                .filter(each -> idOf.apply(each).equals(id))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("no " + kind.getSimpleName() + " has the id " + id));
    }
}
