/**
 * Takes of every format, opened as streams of poses, and their way through the principles of animation to a BVH file,
 * an avatar program or a film that compares the player with the result.
 */
@NullMarked
package org.pegbar.io.motion;

import org.jspecify.annotations.NullMarked;
