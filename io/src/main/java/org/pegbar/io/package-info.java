/**
 * What every reader and writer of files shares: outputs that appear whole, text as people save it, and failures that
 * name their file.
 */
@NullMarked
package org.pegbar.io;

import org.jspecify.annotations.NullMarked;
