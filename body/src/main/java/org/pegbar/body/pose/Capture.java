package org.pegbar.body.pose;

/** How far the poses of a source can be trusted. */
public enum Capture {
    /** A rigid skeleton, as in BVH or VMC. It is followed exactly. */
    CLEAN,
    /** Points from a camera, which jitter, go missing and stretch their bones. They are steadied first. */
    TRACKED
}
