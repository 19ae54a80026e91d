/**
 * Dialogs: those that are built from a command's declaration and preview it on the canvas, and the file choosers.
 */
@NullMarked
package org.pegbar.studio.form;

import org.jspecify.annotations.NullMarked;
