/**
 * Ink and paint: the script commands and subcommands that fill, colour a sequence, keep palettes and clean up scans.
 */
@NullMarked
package org.pegbar.commands.paint;

import org.jspecify.annotations.NullMarked;
