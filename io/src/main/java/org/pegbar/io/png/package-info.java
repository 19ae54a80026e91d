/**
 * PNG and APNG, read and written without AWT. Writing works in bands of rows that are compressed apart, so that a
 * band which has not changed since the last frame is not touched.
 */
@NullMarked
package org.pegbar.io.png;

import org.jspecify.annotations.NullMarked;
