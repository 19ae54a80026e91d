/**
 * Starting, opening, saving and recovering projects; the start screen; importing and exporting.
 */
@NullMarked
package org.pegbar.studio.files;

import org.jspecify.annotations.NullMarked;
