/**
 * Painting a layer: filling its areas, colouring its run of drawings, cleaning up its scans, and the palettes that
 * paint refers to.
 */
@NullMarked
package org.pegbar.film.paint;

import org.jspecify.annotations.NullMarked;
