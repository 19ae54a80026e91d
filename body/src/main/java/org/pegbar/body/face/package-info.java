/** The player's neutral face, and the principles of animation as they bear on a face and hands. */
@NullMarked
package org.pegbar.body.face;

import org.jspecify.annotations.NullMarked;
