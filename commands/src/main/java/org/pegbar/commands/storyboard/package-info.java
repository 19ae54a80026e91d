/**
 * The film as a storyboard: panels and their captions, the order of scenes, the ways from one to the next, and frames
 * that are shot more than once.
 */
@NullMarked
package org.pegbar.commands.storyboard;

import org.jspecify.annotations.NullMarked;
