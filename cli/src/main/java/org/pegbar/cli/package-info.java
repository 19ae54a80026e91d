/**
 * The pegbar command: it reads the words, runs a task or opens the studio, and prints what came of it.
 */
@NullMarked
package org.pegbar.cli;

import org.jspecify.annotations.NullMarked;
