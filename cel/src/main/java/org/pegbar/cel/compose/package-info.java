/**
 * The compositor: plans that place, stack, blend and mask other plans. Every one works block by block, skips what is
 * empty or covered, and derives its keys from those of its parts.
 */
@NullMarked
package org.pegbar.cel.compose;

import org.jspecify.annotations.NullMarked;
