package org.pegbar.assist.inbetween.match;

/**
 * A place and a turn that a patch might take in the other key: a landing.
 *
 * @param cost how badly its lines fit there, and how unlikely the move is
 */
record PatchPlacement(double x, double y, double turn, double cos, double sin, double cost) {}
