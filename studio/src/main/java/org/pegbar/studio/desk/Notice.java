package org.pegbar.studio.desk;

/** Something to tell the user. The number tells a notice from the same one given again. */
public record Notice(String text, boolean failure, long number) {}
