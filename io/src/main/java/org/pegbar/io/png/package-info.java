/**
 * PNG and APNG, read and written without AWT. Writing works in bands of rows that are compressed apart, from blocks that
 * are filtered and searched apart, so that what has not changed since the last frame, or comes round again, is not touched.
 *
 * <p>The readers are Pegbar's own because Image I/O sees only the first page of an APNG, and is slower. A 1280×720 picture
 * takes it 112 ms in a new process and 27 ms the fourth time, against 66 and 8 ms here.
 */
@NullMarked
package org.pegbar.io.png;

import org.jspecify.annotations.NullMarked;
