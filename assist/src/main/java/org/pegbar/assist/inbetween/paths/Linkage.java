package org.pegbar.assist.inbetween.paths;

import java.util.List;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.assist.rigid.Springs;
import org.pegbar.assist.rigid.Vectors;

/**
 * The puppet that two keys are poses of. Both travel by the same one, so their lines stay together, and its parts swing
 * from each other, so that no joint opens.
 *
 * @param swingingOfPart for each of one key's parts, the swinging part that it is the whole or a piece of
 */
public record Linkage(List<SwingingPart> parts, List<Pin> pins, int[] swingingOfPart) {
    /** A place that two parts share, with its way from one key to the other. */
    public record Pin(int one, int other, Hint way, double stiffness) {}

    public Linkage {
        parts = List.copyOf(parts);
        pins = List.copyOf(pins);
    }

    /** The same puppet for the other key. */
    public Linkage reversed(int[] swingingOfOthers) {
        return new Linkage(
                parts.stream().map(SwingingPart::reversed).toList(),
                pins.stream()
                        .map(pin -> new Pin(pin.one, pin.other, pin.way.reversed(), pin.stiffness))
                        .toList(),
                swingingOfOthers);
    }

    /** Where some knots lie a share of the way from their rest to their end. */
    Bend at(double share, Bend rest, Bend end, int[] partOfKnot) {
        List<SwingingPart.Moment> moments =
                parts.stream().map(part -> part.at(share)).toList();
        Bend bases = bases(moments);
        Bend bend = new Bend(rest.size());
        for (int knot = 0; knot < rest.size(); knot++) {
            int number = swingingOfPart[partOfKnot[knot]];
            SwingingPart.Moment moment = moments.get(number);
            bend.put(
                    knot,
                    bases.at(number).plus(moment.of(rest.at(knot), end.at(knot))),
                    moment.turned()
                            + share
                                    * Bend.wrapped(
                                            end.turn()[knot] - moment.part().turn()));
        }
        return bend;
    }

    /** Where the parts must lie for their pins to hold, by least squares. */
    private Bend bases(List<SwingingPart.Moment> moments) {
        Bend bases = new Bend(parts.size());
        Pulls pulls = new Pulls(parts.size());
        for (int part = 0; part < parts.size(); part++) {
            bases.put(part, moments.get(part).freeBase(), 0);
            pulls.add(part, bases.at(part), parts.get(part).pull());
        }
        Vectors wanted = new Vectors(pins.size());
        for (int number = 0; number < pins.size(); number++) {
            Pin pin = pins.get(number);
            wanted.put(
                    number,
                    moments.get(pin.one)
                            .of(pin.way.from(), pin.way.to())
                            .minus(moments.get(pin.other).of(pin.way.from(), pin.way.to())));
        }
        new Springs(
                        pins.stream().mapToInt(Pin::one).toArray(),
                        pins.stream().mapToInt(Pin::other).toArray(),
                        pins.stream().mapToDouble(Pin::stiffness).toArray())
                .settle(bases.places(), wanted, pulls, 2 * parts.size());
        return bases;
    }
}
