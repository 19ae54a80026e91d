/**
 * From what a tracker reports to one steady, whole performer: its joint orders, choosing among people, depth for flat
 * points, a level floor, lost joints and jitter.
 */
@NullMarked
package org.pegbar.body.capture;

import org.jspecify.annotations.NullMarked;
