/**
 * Commands that make more of a few drawings: translate, copy, reverse and mesh, with the select points, the field and
 * the backgrounds that they go by.
 */
@NullMarked
package org.pegbar.commands.rework;

import org.jspecify.annotations.NullMarked;
