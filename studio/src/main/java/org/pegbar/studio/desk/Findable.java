package org.pegbar.studio.desk;

import java.util.List;

/** Things in a panel that the command search finds by name, such as brushes. They are asked for each time it opens. */
@FunctionalInterface
public non-sealed interface Findable extends Contribution {
    /** Each one's menu is the place that the search shows beside its name. */
    List<UserAction> actions();
}
