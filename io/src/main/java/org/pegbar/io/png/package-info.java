/**
 * PNG and APNG, read and written without AWT. Writing works in bands of rows that are compressed apart, from blocks that
 * are filtered and searched apart, so that what has not changed since the last frame, or comes round again, is not touched.
 *
 * <p>The readers are Pegbar's own because Image I/O is slower and sees only the first page of an APNG. See "Readers" in
 * docs/performance.md.
 */
@NullMarked
package org.pegbar.io.png;

import org.jspecify.annotations.NullMarked;
