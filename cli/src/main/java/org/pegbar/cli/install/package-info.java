/**
 * Turns a built Pegbar into packages with their own Java runtime. It is one recipe for Linux, Windows and macOS.
 */
@NullMarked
package org.pegbar.cli.install;

import org.jspecify.annotations.NullMarked;
