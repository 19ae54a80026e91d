package org.pegbar.puppet.mesh;

import java.util.Set;

/**
 * A joint at which a drawing may fold over itself, such as an elbow. Bones are given by their indices.
 *
 * @param bone the one that starts at the joint
 * @param branch that bone and all that hang on it
 */
public record Fold(int bone, int parent, Set<Integer> branch) {}
