/**
 * Making more of a few drawings: translating, copying, reversing and meshing layers and their sections, and carrying
 * layers and scenes from one library to another.
 */
@NullMarked
package org.pegbar.film.rework;

import org.jspecify.annotations.NullMarked;
