package org.pegbar.assist.inbetween;

import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.paths.Swerve;
import org.pegbar.cel.Point;

/**
 * What takes an in-between off the way that its keys' match alone would give it.
 *
 * @param arc a path, drawn either way round, for whatever lies at its ends to follow; or no points
 * @param swerve what the neighbouring keys ask for
 * @param parts those that have charts of their own
 */
public record TweenSteering(List<Point> arc, Optional<Swerve> swerve, List<PartShare> parts) {}
