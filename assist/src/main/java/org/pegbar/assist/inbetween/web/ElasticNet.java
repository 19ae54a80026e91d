package org.pegbar.assist.inbetween.web;

import java.util.Arrays;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.assist.rigid.RigidSolver;
import org.pegbar.assist.rigid.Springs;
import org.pegbar.assist.rigid.Vectors;

/**
 * Lets a net come to rest under pulls, as rigidly as possible. A spring slackens as it is strained, so that the net can
 * give where two drawings differ. One thread uses it.
 */
public final class ElasticNet {
    /** The strain at which a spring across paper has lost half its stiffness. */
    private static final double YIELD_OF_PAPER = 0.35;

    private static final double YIELD_OF_INK = 1.4;
    private static final double YIELD_OF_JOINTS = 3;
    private static final double STEM_STIFFNESS = 0.3;
    private static final double COST_OF_BENT_LINES = 6;

    private final Springs built;
    private final RigidSolver solver;
    private final boolean[] unyielding;
    private final double[] give;
    private final double[] strains;
    private final double[] stiffness;

    public ElasticNet(SpringNet net, double stepPx) {
        int count = net.springs().size();
        built = new Springs(new int[count], new int[count], new double[count]);
        unyielding = new boolean[count];
        give = new double[count];
        strains = new double[count];
        stiffness = new double[count];
        for (int i = 0; i < count; i++) {
            KnotSpring spring = net.springs().get(i);
            built.from()[i] = spring.from();
            built.to()[i] = spring.to();
            built.stiffness()[i] = spring.stiffness() * (spring.kind() == KnotSpring.Kind.STEM ? STEM_STIFFNESS : 1);
            unyielding[i] = spring.kind() == KnotSpring.Kind.LINE;
            double yield = switch (spring.kind()) {
                case LINE, STEM -> YIELD_OF_INK;
                case PAPER -> YIELD_OF_PAPER;
                case JOINT -> YIELD_OF_JOINTS;
            };
            give[i] = 1
                    / Math.pow(yield * Math.max(stepPx, net.rest().along(spring).length()), 2);
        }
        solver = RigidSolver.ofNet(net.rest().places(), built);
    }

    /** Moves the knots towards their rest, and finds how each has turned. */
    public void relax(Bend bend, Pulls pulls, int steps) {
        Vectors wanted = aim(bend);
        built.withStiffness(stiffness).settle(bend.places(), wanted, pulls, steps);
        Vectors bearings = solver.bearings(bend.places(), stiffness);
        for (int knot = 0; knot < bend.size(); knot++) {
            bend.turn()[knot] += Bend.wrapped(Math.atan2(bearings.y()[knot], bearings.x()[knot]) - bend.turn()[knot]);
        }
    }

    /** How much the net is bent, for each knot. */
    public double strain(Bend bend) {
        aim(bend);
        double sum = 0;
        for (int i = 0; i < strains.length; i++) {
            sum += built.stiffness()[i] * Math.log1p(strains[i]) * (unyielding[i] ? COST_OF_BENT_LINES : 1);
        }
        return sum / bend.size();
    }

    /** The springs for the way to a bend. Those that it strains are slack from the start, so that they drag nothing along. */
    public Springs slackenedFor(Bend end) {
        aim(end);
        double[] slack = new double[stiffness.length];
        Arrays.setAll(slack, i -> stiffness[i] * (stiffness[i] / built.stiffness()[i]));
        return built.withStiffness(slack);
    }

    /** Gives the bearing that each spring's knots ask of it, and slackens it by how far it is from that. */
    private Vectors aim(Bend bend) {
        Vectors turns = new Vectors(bend.size());
        for (int knot = 0; knot < bend.size(); knot++) {
            turns.x()[knot] = Math.cos(bend.turn()[knot]);
            turns.y()[knot] = Math.sin(bend.turn()[knot]);
        }
        Vectors wanted = solver.wanted(turns);
        int[] from = built.from();
        int[] to = built.to();
        for (int i = 0; i < from.length; i++) {
            double offX = bend.x()[to[i]] - bend.x()[from[i]] - wanted.x()[i];
            double offY = bend.y()[to[i]] - bend.y()[from[i]] - wanted.y()[i];
            strains[i] = give[i] * (offX * offX + offY * offY);
            stiffness[i] = unyielding[i] ? built.stiffness()[i] : built.stiffness()[i] / (1 + strains[i]);
        }
        return wanted;
    }
}
