/**
 * What makes a built Pegbar start quickly: native libraries unpacked once, and a cache of the classes that a
 * rehearsal loaded.
 */
@NullMarked
package org.pegbar.cli.start;

import org.jspecify.annotations.NullMarked;
