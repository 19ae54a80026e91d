package org.pegbar.assist.colouring.match;

import java.util.Arrays;
import java.util.List;

/**
 * How nearly each landmark's picks move as one with the picks of its companions. Every array has a number for each
 * landmark, so that the loops vectorise.
 */
final class CompanionBacking {
    /** Only so many of a companion's picks are heard, the likeliest. */
    static final int VOICES = 6;

    /** A pick with less chance backs nothing. */
    static final float WORTH_HEARING = 0.02f;

    /** Companions may part by this share of the span, and this share of their distance, and still half agree. */
    static final double SLACK = 0.025;

    static final double STRETCH = 0.25;

    private final int count;
    private final Placing[] picks;
    private final Companion[] companions;

    /** Where each landmark's pick of one rank lies, and how that turns it. */
    private record Placing(float[] x, float[] y, float[] cos, float[] sin) {}

    /** One companion of each landmark. Lengths are in slacks, and the say is 0 for a landmark that has run out of them. */
    private record Companion(int[] landmark, float[] perPixel, float[] apartX, float[] apartY, float[] say) {}

    /** One of the likeliest picks of each landmark. */
    private record Voice(float[] x, float[] y, float[] chance) {
        Voice(int count) {
            this(new float[count], new float[count], new float[count]);
        }
    }

    /** Takes each landmark's picks among those of another drawing, which is {@code zoom} times as large. */
    CompanionBacking(MeasuredDrawing from, MeasuredDrawing to, double zoom, int[][] picked) {
        count = picked.length;
        picks = new Placing[longest(picked)];
        Arrays.setAll(picks, rank -> placing(from.landmarks, to.landmarks, zoom, picked, rank));
        companions = new Companion[longest(from.companions)];
        Arrays.setAll(companions, rank -> companion(from, rank));
    }

    private static int longest(int[][] lists) {
        return Arrays.stream(lists).mapToInt(list -> list.length).max().orElse(0);
    }

    private Placing placing(List<EdgeSample> from, List<EdgeSample> to, double zoom, int[][] picked, int rank) {
        Placing placing = new Placing(new float[count], new float[count], new float[count], new float[count]);
        for (int i = 0; i < count; i++) {
            if (rank < picked[i].length) {
                EdgeSample pick = to.get(picked[i][rank]);
                placing.x[i] = (float) (pick.at().x() / zoom);
                placing.y[i] = (float) (pick.at().y() / zoom);
                placing.cos[i] = (float) from.get(i).normal().dot(pick.normal());
                placing.sin[i] = (float) from.get(i).normal().cross(pick.normal());
            }
        }
        return placing;
    }

    private Companion companion(MeasuredDrawing drawing, int rank) {
        Companion companion =
                new Companion(new int[count], new float[count], new float[count], new float[count], new float[count]);
        for (int i = 0; i < count; i++) {
            if (rank < drawing.companions[i].length) {
                int other = drawing.companions[i][rank];
                double x = drawing.landmarks.get(other).at().x()
                        - drawing.landmarks.get(i).at().x();
                double y = drawing.landmarks.get(other).at().y()
                        - drawing.landmarks.get(i).at().y();
                double perPixel = 1 / (SLACK * drawing.spanPx + STRETCH * Math.sqrt(x * x + y * y));
                companion.landmark[i] = other;
                companion.perPixel[i] = (float) perPixel;
                companion.apartX[i] = (float) (x * perPixel);
                companion.apartY[i] = (float) (y * perPixel);
                companion.say[i] = 1f / drawing.companions[i].length;
            }
        }
        return companion;
    }

    /** From 0 to 1, by the rank of the pick and then by landmark. Takes the chances by landmark and then by pick. */
    float[][] given(float[][] chances) {
        Voice[] own = likeliest(chances);
        Voice[] heard = voices();
        float[][] backing = new float[picks.length][count];
        float[] expectedX = new float[count];
        float[] expectedY = new float[count];
        for (Companion companion : companions) {
            for (int voice = 0; voice < VOICES; voice++) {
                hear(companion, own[voice], heard[voice]);
            }
            for (int rank = 0; rank < picks.length; rank++) {
                Placing pick = picks[rank];
                expect(pick.x, companion.perPixel, pick.cos, companion.apartX, expectedX);
                addProducts(-1, pick.sin, companion.apartY, expectedX);
                expect(pick.y, companion.perPixel, pick.sin, companion.apartX, expectedY);
                addProducts(1, pick.cos, companion.apartY, expectedY);
                for (Voice voice : heard) {
                    back(voice.x, voice.y, voice.chance, expectedX, expectedY, backing[rank]);
                }
            }
        }
        return backing;
    }

    private Voice[] voices() {
        Voice[] voices = new Voice[VOICES];
        Arrays.setAll(voices, _ -> new Voice(count));
        return voices;
    }

    private Voice[] likeliest(float[][] chances) {
        Voice[] voices = voices();
        for (int i = 0; i < count; i++) {
            for (int rank = 0; rank < chances[i].length; rank++) {
                int place = chances[i][rank] > WORTH_HEARING ? likelier(chances[i], rank) : VOICES;
                if (place < VOICES) {
                    voices[place].x[i] = picks[rank].x[i];
                    voices[place].y[i] = picks[rank].y[i];
                    voices[place].chance[i] = chances[i][rank];
                }
            }
        }
        return voices;
    }

    /** How many of some chances come before one of them, from the greatest down. */
    private static int likelier(float[] chances, int one) {
        int before = 0;
        for (int other = 0; other < chances.length; other++) {
            before += chances[other] > chances[one] || (chances[other] == chances[one] && other < one) ? 1 : 0;
        }
        return before;
    }

    private static void hear(Companion companion, Voice own, Voice heard) {
        for (int i = 0; i < companion.landmark.length; i++) {
            int other = companion.landmark[i];
            heard.x[i] = own.x[other] * companion.perPixel[i];
            heard.y[i] = own.y[other] * companion.perPixel[i];
            heard.chance[i] = own.chance[other] * companion.say[i];
        }
    }

    private static void expect(float[] place, float[] perPixel, float[] turn, float[] apart, float[] expected) {
        for (int i = 0; i < expected.length; i++) {
            expected[i] = place[i] * perPixel[i] + turn[i] * apart[i];
        }
    }

    private static void addProducts(float sign, float[] turn, float[] apart, float[] expected) {
        for (int i = 0; i < expected.length; i++) {
            expected[i] += sign * turn[i] * apart[i];
        }
    }

    private static void back(
            float[] x, float[] y, float[] chance, float[] expectedX, float[] expectedY, float[] backing) {
        for (int i = 0; i < backing.length; i++) {
            float across = x[i] - expectedX[i];
            float down = y[i] - expectedY[i];
            backing[i] += chance[i] / (1 + across * across + down * down);
        }
    }
}
