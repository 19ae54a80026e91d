/**
 * Selecting part of a drawing with a box or a lasso; moving, scaling, turning and flipping it; and the clipboard.
 */
@NullMarked
package org.pegbar.studio.select;

import org.jspecify.annotations.NullMarked;
