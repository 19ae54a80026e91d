/**
 * The seam between the renderer and whatever shows or writes its frames. A picture is drawn block by block, and every
 * block has a key: equal keys mean equal pixels, so unchanged blocks cost nothing.
 */
@NullMarked
package org.pegbar.cel.picture;

import org.jspecify.annotations.NullMarked;
