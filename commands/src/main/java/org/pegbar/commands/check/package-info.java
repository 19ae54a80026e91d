/**
 * {@code pegbar check}: the timing checker on files, one piece of work or a folder of them.
 */
@NullMarked
package org.pegbar.commands.check;

import org.jspecify.annotations.NullMarked;
