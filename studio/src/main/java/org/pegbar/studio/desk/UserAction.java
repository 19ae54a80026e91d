package org.pegbar.studio.desk;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pegbar.studio.widget.Watched;

/**
 * Something the user can ask for: a menu item, a key, an entry in the command search, and a button if one is wanted.
 *
 * @param id what the code and the user's saved keys know it by. It is unique, and stays the same when the name is reworded
 * @param menu such as {@code Edit} or {@code Layer/Blend}; empty for none
 * @param name what the user reads; it ends with … if it asks for more
 * @param icon a name that {@code Icons} knows, or empty
 * @param keys its default keys, as {@link KeyStroke#getKeyStroke(String)} reads them; {@code ctrl} is Command on a Mac
 * @param ticked whether it is on, for one that is switched on and off
 * @param release what to do when its key is let go
 * @param startsGroup whether a line comes before it in its menu
 */
public record UserAction(
        String id,
        String menu,
        String name,
        Runnable run,
        String icon,
        List<String> keys,
        BooleanSupplier enabled,
        Optional<BooleanSupplier> ticked,
        Optional<Runnable> release,
        boolean startsGroup)
        implements Contribution {
    public static UserAction of(String id, String menu, String name, Runnable run) {
        return new UserAction(
                id, menu, name, run, "", List.of(), () -> true, Optional.empty(), Optional.empty(), false);
    }

    /** One that switches something on and off. */
    public static UserAction toggle(String id, String menu, String name, Watched<Boolean> on) {
        return of(id, menu, name, () -> on.set(!on.get())).tickedWhen(on::get);
    }

    public UserAction inMenu(String changed) {
        return new UserAction(id, changed, name, run, icon, keys, enabled, ticked, release, startsGroup);
    }

    public UserAction withIcon(String changed) {
        return new UserAction(id, menu, name, run, changed, keys, enabled, ticked, release, startsGroup);
    }

    public UserAction withKeys(String... changed) {
        return new UserAction(id, menu, name, run, icon, List.of(changed), enabled, ticked, release, startsGroup);
    }

    /** The condition is asked often, so it must be cheap. */
    public UserAction enabledWhen(BooleanSupplier condition) {
        return new UserAction(id, menu, name, run, icon, keys, condition, ticked, release, startsGroup);
    }

    public UserAction tickedWhen(BooleanSupplier condition) {
        return new UserAction(id, menu, name, run, icon, keys, enabled, Optional.of(condition), release, startsGroup);
    }

    /** For one that lasts while its key is held; the key then does not repeat. */
    public UserAction untilReleased(Runnable end) {
        return new UserAction(id, menu, name, run, icon, keys, enabled, ticked, Optional.of(end), startsGroup);
    }

    public UserAction startingGroup() {
        return new UserAction(id, menu, name, run, icon, keys, enabled, ticked, release, true);
    }

    public boolean isTicked() {
        return ticked.map(BooleanSupplier::getAsBoolean).orElse(false);
    }
}
