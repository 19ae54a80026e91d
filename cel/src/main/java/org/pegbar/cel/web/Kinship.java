package org.pegbar.cel.web;

/** Which knots of one net may answer which of another. */
@FunctionalInterface
public interface Kinship {
    Kinship ANY = (_, _) -> true;

    boolean joins(int mine, int theirs);

    default Kinship reversed() {
        return (theirs, mine) -> joins(mine, theirs);
    }
}
