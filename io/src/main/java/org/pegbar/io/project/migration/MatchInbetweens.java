package org.pegbar.io.project.migration;

import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StoredMatches;

/** Format 1 stored no matches. Each is made as that release made it, when it is first drawn, or else when the upgraded file is written. */
final class MatchInbetweens implements Migration {
    @Override
    public Project complete(Project project) {
        return StoredMatches.asFirstReleased(project);
    }
}
