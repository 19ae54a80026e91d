package org.pegbar.cel.picture;

/** An endless picture that has not been drawn yet. Plans are immutable and nest into a tree. */
@FunctionalInterface
public interface Plan {
    /** The block whose top-left pixel is here, at multiples of {@link Patch#SIDE}. Cheap, and safe on any thread. */
    Patch patch(int left, int top);
}
