package org.pegbar.io.png;

/**
 * How a picture's pixels lie in the stream that is compressed: row after row, each behind a byte that names its filter.
 *
 * @param pixelBytes 3, or 4 with alpha
 */
record Layout(int width, int pixelBytes) {
    /** The bytes from one row to the next. */
    int stride() {
        return 1 + width * pixelBytes;
    }

    boolean hasAlpha() {
        return pixelBytes == 4;
    }

    /** The bits of a pixel that are stored. */
    int storedBits() {
        return hasAlpha() ? -1 : 0xffffff;
    }
}
