package org.pegbar.studio.manual;

import org.pegbar.commands.manual.Manual;
import org.pegbar.commands.manual.ManualSearch;

/** The manual with its search, both of which are slow to make. */
record IndexedManual(Manual manual, ManualSearch search) {
    static IndexedManual of(Manual manual) {
        return new IndexedManual(manual, new ManualSearch(manual));
    }
}
