package org.pegbar.cel.match;

/**
 * What keeps two knots at their distance and bearing.
 *
 * @param drawn whether a line runs between them. Other springs only span the paper, and give way when strained.
 */
public record Spring(int from, int to, double stiffness, boolean drawn) {}
