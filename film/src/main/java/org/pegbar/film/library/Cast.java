package org.pegbar.film.library;

import org.pegbar.film.act.Recording;
import org.pegbar.film.act.Role;

/** A project's puppets, each in its role, and the takes that they can perform. */
public record Cast(Shelf<Role> roles, Shelf<Recording> takes) {
    /** No puppets and no takes. */
    public static final Cast EMPTY = new Cast(Shelf.empty(), Shelf.empty());

    public Cast withRoles(Shelf<Role> changed) {
        return new Cast(changed, takes);
    }

    public Cast withTakes(Shelf<Recording> changed) {
        return new Cast(roles, changed);
    }
}
