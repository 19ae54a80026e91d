/**
 * What every source of poses has in common, be it a file, a camera or another program.
 */
@NullMarked
package org.pegbar.io.pose;

import org.jspecify.annotations.NullMarked;
