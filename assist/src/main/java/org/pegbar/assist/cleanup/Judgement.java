package org.pegbar.assist.cleanup;

import java.util.Optional;

/**
 * What is decided about the two kinds of doubtful area on a sheet. Either may be left open.
 *
 * @param grey a large, sharp-edged grey that has no outline, and that runs off the sheet or has the whole drawing on it; or a very pale one
 * @param corners a dark or coloured area that covers a corner
 */
public record Judgement(Optional<Doubtful> grey, Optional<Doubtful> corners) {
    /** Both go. */
    static final Judgement REMOVE_ALL = new Judgement(Optional.of(Doubtful.REMOVE), Optional.of(Doubtful.REMOVE));
}
