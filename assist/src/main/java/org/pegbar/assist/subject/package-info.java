/**
 * Finds what moves in a run of pictures: it works out the camera's path and the scenery, takes what differs from that
 * as blobs, and follows the blobs from picture to picture. It also measures a drawing on a clear cel as one such
 * thing, and moves a thing among its scenery.
 */
@NullMarked
package org.pegbar.assist.subject;

import org.jspecify.annotations.NullMarked;
