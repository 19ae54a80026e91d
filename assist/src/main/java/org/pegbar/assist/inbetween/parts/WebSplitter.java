package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.Triangle;

/** Cuts a web along the outlines of its parts, so that each has knots of its own, even along the edge that hides it. */
final class WebSplitter {
    private static final double JOINT_STIFFNESS = 0.02;

    private final LineWeb whole;
    private final List<Integer> origins = new ArrayList<>();
    private final List<Integer> parts = new ArrayList<>();
    private final Map<List<Integer>, Integer> copies = new HashMap<>();
    private final LineWeb web;

    /** Triangles of no part keep the knots that they have, and so stretch between the parts. */
    WebSplitter(LineWeb whole, int[] partOfPiece, int[] partOfTriangle) {
        this.whole = whole;
        keepKnots(partOfPiece);
        List<KnotSpring> lines = IntStream.range(0, partOfPiece.length)
                .mapToObj(piece -> {
                    KnotSpring line = whole.lines().get(piece);
                    return copy(line, partOfPiece[piece], KnotSpring.Kind.LINE);
                })
                .toList();
        int[] triangles = whole.triangles().clone();
        Arrays.setAll(
                triangles,
                corner -> partOfTriangle[corner / 3] < 0
                        ? triangles[corner]
                        : copy(triangles[corner], partOfTriangle[corner / 3]));
        web = new LineWeb(
                whole,
                origins.stream().mapToInt(knot -> knot).toArray(),
                lines,
                triangles,
                springs(lines, partOfTriangle));
    }

    LineWeb web() {
        return web;
    }

    int partOf(int knot) {
        return parts.get(knot);
    }

    /** The knot in the same place on the part that is in front there. */
    int origin(int knot) {
        return origins.get(knot);
    }

    /** A knot of the whole web stays with the part that has most of the lines at it. */
    private void keepKnots(int[] partOfPiece) {
        List<List<Integer>> meeting = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(whole.fine().size())
                .toList();
        for (int piece = 0; piece < partOfPiece.length; piece++) {
            meeting.get(whole.lines().get(piece).from()).add(partOfPiece[piece]);
            meeting.get(whole.lines().get(piece).to()).add(partOfPiece[piece]);
        }
        for (int knot = 0; knot < meeting.size(); knot++) {
            List<Integer> here = meeting.get(knot);
            copy(knot, Collections.max(here, Comparator.comparingInt(part -> Collections.frequency(here, part))));
        }
    }

    private int copy(int knot, int part) {
        return copies.computeIfAbsent(List.of(knot, part), _ -> {
            origins.add(knot);
            parts.add(part);
            return origins.size() - 1;
        });
    }

    private KnotSpring copy(KnotSpring spring, int part, KnotSpring.Kind kind) {
        return new KnotSpring(copy(spring.from(), part), copy(spring.to(), part), spring.stiffness(), kind);
    }

    private List<KnotSpring> springs(List<KnotSpring> lines, int[] partOfTriangle) {
        Map<Long, KnotSpring> uncut = new HashMap<>();
        whole.fine().springs().forEach(spring -> uncut.put(LineWeb.pair(spring.from(), spring.to()), spring));
        List<KnotSpring> springs = new ArrayList<>(lines);
        int[] corners = whole.triangles();
        for (int corner = 0; corner < corners.length; corner++) {
            KnotSpring side = Objects.requireNonNull(
                    uncut.get(LineWeb.pair(corners[corner], corners[Triangle.nextCorner(corner)])));
            int part = partOfTriangle[corner / 3];
            if (part >= 0) {
                springs.add(copy(side, part, KnotSpring.Kind.PAPER));
            } else if (partOf(side.from()) == partOf(side.to())) {
                springs.add(copy(side, partOf(side.from()), KnotSpring.Kind.PAPER));
            }
        }
        for (int knot = 0; knot < origins.size(); knot++) {
            springs.add(new KnotSpring(knot, origin(knot), JOINT_STIFFNESS, KnotSpring.Kind.JOINT));
        }
        Set<Long> joined = new HashSet<>();
        return springs.stream()
                .filter(spring -> spring.from() != spring.to() && joined.add(LineWeb.pair(spring.from(), spring.to())))
                .toList();
    }
}
