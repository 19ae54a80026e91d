/**
 * The look of the window and the controls that every panel is made of. Nothing here knows about projects.
 */
@NullMarked
package org.pegbar.studio.widget;

import org.jspecify.annotations.NullMarked;
