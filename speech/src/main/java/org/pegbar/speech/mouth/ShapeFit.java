package org.pegbar.speech.mouth;

import org.pegbar.speech.hearing.Phone;

/** How well each mouth suits each phone. A consonant that leaves the lips free suits many, so a vowel's shape spreads over it. */
final class ShapeFit {
    /** The eye reads a mouth by its vowels, so a step that may be one is shown as one. */
    private static final float VOWEL_WEIGHT = 3;

    private static final float[][] FITS = Phone.ALL.stream().map(ShapeFit::row).toArray(float[][]::new);

    private ShapeFit() {}

    /** Tenths, for the shapes A to H and X. */
    private static String tenths(Phone phone) {
        return switch (phone) {
            case SILENCE -> "0 9 8 5 8 8 0 0 0";
            case P, B, M -> "9 3 2 1 2 2 1 0 0";
            case F, V -> "0 3 2 1 2 2 9 0 0";
            case W -> "0 0 0 0 3 9 0 0 0";
            case L -> "0 5 5 3 5 4 0 9 0";
            case R -> "0 8 5 3 9 6 0 0 0";
            case T, N -> "0 9 4 2 4 5 0 1 0";
            case K -> "0 9 8 5 8 8 0 0 0";
            case H -> "0 7 9 8 8 7 0 0 0";
            case S, Y -> "0 9 1 0 1 2 0 0 0";
            case SH -> "0 9 1 0 3 6 0 0 0";
            case TH -> "0 9 4 1 2 2 0 4 0";
            case EE -> "0 9 0 0 0 0 0 0 0";
            case IH -> "0 9 4 0 1 1 0 0 0";
            case AY -> "0 5 9 1 0 0 0 0 0";
            case EH -> "0 1 9 3 0 0 0 0 0";
            case AE -> "0 0 8 9 0 0 0 0 0";
            case AH -> "0 0 5 9 0 0 0 0 0";
            case UH -> "0 4 9 4 4 1 0 0 0";
            case ER -> "0 3 4 1 9 4 0 0 0";
            case AW -> "0 0 0 1 9 2 0 0 0";
            case OH -> "0 0 0 0 9 5 0 0 0";
            case OO -> "0 0 0 0 3 9 0 0 0";
            case UU -> "0 1 1 0 7 9 0 0 0";
        };
    }

    private static float[] row(Phone phone) {
        float[] row = new float[MouthShape.ALL.size()];
        for (int shape = 0; shape < row.length; shape++) {
            row[shape] = (tenths(phone).charAt(2 * shape) - '0' + 0.2f) / 10 * (phone.isVowel() ? VOWEL_WEIGHT : 1);
        }
        return row;
    }

    /** The fit of each of {@link MouthShape#ALL}, given the chances of {@link Phone#ALL}. */
    static float[] of(float[] chances) {
        float[] fits = new float[MouthShape.ALL.size()];
        for (int phone = 0; phone < chances.length; phone++) {
            for (int shape = 0; shape < fits.length; shape++) {
                fits[shape] += chances[phone] * FITS[phone][shape];
            }
        }
        return fits;
    }
}
