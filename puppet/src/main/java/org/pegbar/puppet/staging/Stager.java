package org.pegbar.puppet.staging;

import java.util.List;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;

/**
 * Stages one puppet's stances as they come. It remembers only the past, so it serves live acting too. Its steps are
 * taken in the order in which they are written, once a frame.
 */
public final class Stager {
    private final Armature armature;
    private final List<Opening> openings = Side.BOTH.stream().map(Opening::new).toList();
    private final Carriage carriage = new Carriage();
    private final Swing swing = new Swing();
    private final Blow blow = new Blow();
    private final Lunge lunge = new Lunge();
    private final Breath breath = new Breath();
    private final Kick kick = new Kick();
    private final Crouch crouch;
    private final Drapery drapery;
    private final OnePiece onePiece;
    private final PropHold props;
    private final Clearance clearance;

    private double striking;

    public Stager(Puppet puppet) {
        armature = new Armature(puppet);
        drapery = new Drapery(puppet);
        onePiece = new OnePiece(puppet);
        crouch = new Crouch(onePiece);
        props = new PropHold(puppet);
        clearance = new Clearance(puppet, props, onePiece);
    }

    /** A cue whose acted pose has its arms opened out, ready to be copied. */
    public Cue open(Cue cue) {
        Pose pose = cue.acted().pose();
        for (Opening opening : armature.figure().onAllFours() ? List.<Opening>of() : openings) {
            pose = opening.open(pose, cue);
        }
        return cue.withActed(pose);
    }

    /** A stance that copies the acted pose, made to read. A creature on all fours is left as it is. */
    public Stance stage(Stance copied, Cue cue) {
        if (armature.figure().onAllFours()) {
            return copied;
        }
        Blocking body = new Blocking(armature, copied);
        Crouch.Wanted legs = carriage.apply(body, cue).plus(swing.apply(body, cue));
        striking = blow.apply(body, cue);
        breath.apply(body, cue);
        kick.balance(body, cue);
        crouch.apply(body, cue, legs.plus(Pitch.limit(body, cue)), carriage);
        drapery.hang(body, cue);
        onePiece.ease(body, cue);
        props.tipUp(body, cue);
        clearance.apply(body, cue, carriage.walking());

        return body.stance();
    }

    /** A staged stance that has been carried over the ground, with the step that goes with a blow. */
    public Stance stepIn(Stance carried, Cue cue) {
        return lunge.step(new Blocking(armature, carried), cue, striking * cue.planted() * (1 - walking()));
    }

    /** A staged stance whose loose parts have swung, with its tails lifted clear of its legs. */
    public Stance clearTails(Stance swung, Cue cue) {
        if (armature.figure().onAllFours()) {
            return swung;
        }
        Blocking body = new Blocking(armature, swung);
        drapery.liftTails(body, cue);
        return body.stance();
    }

    /** From 0 to 1, whether the player was walking on the last frame. */
    public double walking() {
        return carriage.walking();
    }
}
