/**
 * The document: a project is an immutable value, and every change to it is a function from one project to the next.
 */
@NullMarked
package org.pegbar.film;

import org.jspecify.annotations.NullMarked;
