/**
 * How an operation is declared, once, as a record. Its script line, its options on the command line, its dialog, its
 * validation and its entry in the manual all come from that.
 */
@NullMarked
package org.pegbar.commands.declare;

import org.jspecify.annotations.NullMarked;
