/**
 * The Storyboard workspace: the film's scenes as panels to draw on, caption and drag into order, and the animatic
 * that plays them.
 */
@NullMarked
package org.pegbar.studio.storyboard;

import org.jspecify.annotations.NullMarked;
