/** Which areas of one line drawing are which areas of another, found from landmarks along their lines. It knows no paint. */
@NullMarked
package org.pegbar.assist.colouring.match;

import org.jspecify.annotations.NullMarked;
