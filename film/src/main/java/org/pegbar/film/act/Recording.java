package org.pegbar.film.act;

import org.pegbar.body.pose.Take;

/**
 * A take that a project keeps, raw, so that its style can change later.
 *
 * @param framed whether it was filmed from where it should be seen, as a video is and motion capture is not
 */
public record Recording(String name, Take take, boolean framed) {}
