package org.pegbar.assist.cleanup;

/**
 * What to do with a large, sharp-edged grey that has no outline, and that runs off the sheet or has the whole drawing on
 * it. It may be shading, but a shadow or a sheet on a whiter table looks the same.
 */
public enum DoubtfulGrey {
    KEEP,
    REMOVE
}
