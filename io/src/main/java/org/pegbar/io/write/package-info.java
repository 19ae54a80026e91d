/**
 * Writing footage as picture sequences, animated pictures and video. Outputs appear whole or not at all, and no
 * exporter draws or converts a block whose key has not changed.
 */
@NullMarked
package org.pegbar.io.write;

import org.jspecify.annotations.NullMarked;
