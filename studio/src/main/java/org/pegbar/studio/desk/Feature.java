package org.pegbar.studio.desk;

/** A part of the studio. It is installed afresh on the desk of each project that is opened, and must be quick about it. */
@FunctionalInterface
public interface Feature {
    void install(Desk desk);
}
