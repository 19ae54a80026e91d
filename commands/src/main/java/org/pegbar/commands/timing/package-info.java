/**
 * The commands that lay out spacing, put it on pegs, check what was drawn and put it right.
 */
@NullMarked
package org.pegbar.commands.timing;

import org.jspecify.annotations.NullMarked;
