/**
 * The augmenter: poses go in, and poses with the principles of animation come out, one for one.
 */
@NullMarked
package org.pegbar.body.augment;

import org.jspecify.annotations.NullMarked;
