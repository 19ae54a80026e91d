/**
 * Drawings as sparse planes of frozen tiles, named by their content and reached through handles, so that a project
 * can be far larger than the heap and an edit shares all that it does not touch.
 */
@NullMarked
package org.pegbar.cel.tile;

import org.jspecify.annotations.NullMarked;
