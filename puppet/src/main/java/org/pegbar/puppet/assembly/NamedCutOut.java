package org.pegbar.puppet.assembly;

import java.util.Comparator;
import java.util.List;
import org.pegbar.cel.tile.Cel;

/** A named cut-out, or a group of them from the back to the front, as layered artwork has them. */
public record NamedCutOut(String name, Cel cel, List<NamedCutOut> members) {
    private static final List<PartName> USUAL_ORDER = List.of(
            PartName.CAPE,
            PartName.TAIL,
            PartName.HAIR,
            PartName.LEG,
            PartName.UNKNOWN,
            PartName.BODY,
            PartName.HEAD,
            PartName.FEATURE,
            PartName.PUPIL,
            PartName.HEADGEAR,
            PartName.ARM,
            PartName.PROP,
            PartName.HAND);

    public NamedCutOut {
        members = List.copyOf(members);
    }

    public static NamedCutOut of(String name, Cel cel) {
        return new NamedCutOut(name, cel, List.of());
    }

    public static NamedCutOut group(String name, List<NamedCutOut> members) {
        return new NamedCutOut(name, Cel.BLANK, members);
    }

    /** A group of loose files: in the order of the numbers before their names, or else as bodies are usually layered. */
    public static NamedCutOut stacked(String name, List<NamedCutOut> members) {
        boolean numbered = members.stream().allMatch(member -> member.name().matches("\\d{1,6}\\D.*"));
        Comparator<NamedCutOut> order = Comparator.comparingInt(member -> numbered
                ? Integer.parseInt(member.name().split("\\D", 2)[0])
                : USUAL_ORDER.indexOf(PartName.of(member.name())));
        return group(name, members.stream().sorted(order).toList());
    }

    /** Whether the members of a group of this name are drawings to swap among. */
    public static boolean swaps(String name) {
        return PartName.of(name).swaps();
    }

    /** Whether a group of this name holds the parts that are drawn again for another view. */
    public static boolean isView(String name) {
        return PartName.viewpoint(name).isPresent();
    }

    /** Every cel in it, from the back to the front. */
    List<Cel> cels() {
        return members.isEmpty()
                ? List.of(cel)
                : members.stream().flatMap(member -> member.cels().stream()).toList();
    }
}
