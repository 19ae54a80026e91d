package org.pegbar.body.rig;

import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** The place and turn of each bone of a skeleton, beside its parent's unless said otherwise. */
public record Posture(Vec[] places, Rotation[] turns) {}
