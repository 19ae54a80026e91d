/**
 * Photoshop's PSD and PSB files, by Adobe's file format specification: layers, groups, masks and clipping.
 */
@NullMarked
package org.pegbar.io.psd;

import org.jspecify.annotations.NullMarked;
