package org.pegbar.puppet.staging;

import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;

/** Stages one puppet's stances as they come. It remembers only the past, so it serves live acting too. */
public final class Stager {
    private final Armature armature;
    private final Carriage carriage = new Carriage();
    private final Swing swing = new Swing();
    private final Kick kick = new Kick();
    private final Crouch crouch;
    private final Drapery drapery;
    private final OnePiece onePiece;
    private final PropHold props;
    private final Clearance clearance;

    public Stager(Puppet puppet) {
        armature = new Armature(puppet);
        drapery = new Drapery(puppet);
        onePiece = new OnePiece(puppet);
        crouch = new Crouch(onePiece);
        props = new PropHold(puppet);
        clearance = new Clearance(puppet, props, onePiece);
    }

    /** A stance that copies the acted pose, made to read. A creature on all fours is left as it is. */
    public Stance stage(Stance copied, Cue cue) {
        if (armature.figure().onAllFours()) {
            return copied;
        }
        Blocking body = new Blocking(armature, copied);
        Crouch.Wanted legs = carriage.apply(body, cue).plus(swing.apply(body, cue));
        kick.balance(body, cue);
        crouch.apply(body, cue, legs.plus(Pitch.limit(body, cue)), carriage);
        drapery.hang(body, cue);
        onePiece.ease(body, cue);
        props.tipUp(body, cue);
        clearance.apply(body, cue, carriage.walking());

        return body.stance();
    }

    /** From 0 to 1, whether the player was walking on the last frame. */
    public double walking() {
        return carriage.walking();
    }
}
