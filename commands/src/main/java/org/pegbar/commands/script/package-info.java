/**
 * Scripts: text with one command a line, and the list of the commands that there are.
 */
@NullMarked
package org.pegbar.commands.script;

import org.jspecify.annotations.NullMarked;
