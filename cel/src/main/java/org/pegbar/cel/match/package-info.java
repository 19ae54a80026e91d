/**
 * Finds where the lines of one drawing have gone in another. Each drawing is a web of knots on its lines, held by
 * springs; one web is bent, as rigidly as it can be, until it lies on the other.
 */
@NullMarked
package org.pegbar.cel.match;

import org.jspecify.annotations.NullMarked;
