package org.pegbar.cel.match;

/**
 * One way of laying a drawing on another.
 *
 * @param coarse where its patches go
 * @param bend where its knots go
 * @param doubt the share of the ink that it leaves unexplained, and something for the bending that it takes
 */
record Attempt(Search search, Bend coarse, Bend bend, double doubt) {}
