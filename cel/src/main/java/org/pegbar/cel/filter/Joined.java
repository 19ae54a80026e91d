package org.pegbar.cel.filter;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.compose.Filtered;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Scratch;
import org.pegbar.cel.compose.Thresholds;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/** Two plans made one, pixel by pixel. */
public final class Joined implements Plan {
    private static final int LOW_BITS = 0x7f7f7f7f;
    private static final int EACH_CHANNEL = 0x01010101;
    private static final Rule SCREEN = new Rule(14, false, true, Joined::screen, (_, _) -> false);

    private final Plan first;
    private final Plan second;
    private final Rule rule;

    /**
     * @param loop changes each pixel of its first array by the same pixel of its second
     * @param needsBoth whether the first stays as it is wherever either is clear
     * @param adds whether the first stays as it is where the second is clear, and stays opaque anywhere
     * @param dithers whether the loop dithers a pair of pixels, which then give no one colour
     */
    private record Rule(
            long key,
            boolean needsBoth,
            boolean adds,
            BiConsumer<int[], int[]> loop,
            BiPredicate<Integer, Integer> dithers) {}

    private Joined(Plan first, Plan second, Rule rule) {
        this.first = first;
        this.second = second;
        this.rule = rule;
    }

    /** Light screened over a picture. */
    public static Plan screened(Plan picture, Plan light) {
        return new Joined(picture, light, SCREEN);
    }

    /** The mean of two. Each link of a chain of means rounds by a coin of its own, so that a long smear has no bands. */
    static Plan mean(Plan one, Plan other, int link) {
        return new Joined(
                one,
                other,
                new Rule(
                        Patch.key(15, link),
                        false,
                        false,
                        (block, second) -> mean(block, second, link),
                        (first, second) -> ((first ^ second) & EACH_CHANNEL) != 0));
    }

    /** A matte that is clear where a picture is darker than some level from 0 to 1, as its lines are. */
    public static Plan sparing(Plan matte, Plan picture, double level) {
        int darkest = (int) Math.round(255 * level);
        Plan paint = new Filtered(picture, Patch.key(24, darkest), false, pixel -> {
            int colour = Pixels.straighten(pixel);
            int brightest = Math.max(colour & 255, Math.max(colour >> 8 & 255, colour >> 16 & 255));
            return Math.clamp((brightest - darkest) * 4L, 0, 255) << 24;
        });
        return darkest == 0 ? matte : Matte.masked(matte, paint);
    }

    /** A picture multiplied by a colour or, if it {@code lightens}, screened with it, by as much as a matte has. Its shape stays. */
    public static Plan toned(Plan picture, Plan matte, Colour colour, double amount, boolean lightens) {
        int weight = (int) Math.round(amount * Pixels.alpha(colour.argb()) * 256 / 255);
        long key = Patch.key(Patch.key(lightens ? 17 : 18, colour.argb()), weight);
        return new Joined(
                picture,
                matte,
                new Rule(
                        key,
                        true,
                        true,
                        (block, shape) -> tone(block, shape, colour.argb(), weight, lightens ? -1 : 0),
                        (_, shape) -> isSoft(shape) != 0));
    }

    @Override
    public Patch patch(int left, int top) {
        Patch one = first.patch(left, top);
        if (rule.needsBoth() && Patch.CLEAR.equals(one)) {
            return one;
        }
        Patch other = second.patch(left, top);
        if (rule.adds() && Patch.CLEAR.equals(other)) {
            return one;
        }
        if (one instanceof Patch.Solid(int pixel)
                && other instanceof Patch.Solid(int otherPixel)
                && !rule.dithers().test(pixel, otherPixel)) {
            int[] result = {pixel};
            rule.loop().accept(result, new int[] {otherPixel});
            return new Patch.Solid(result[0]);
        }
        return new Pair(one, other, rule, Patch.key(Patch.key(rule.key(), one.key()), other.key()));
    }

    private record Pair(Patch one, Patch other, Rule rule, long key) implements Patch {
        @Override
        public boolean opaque() {
            return one.opaque() && (rule.adds() || other.opaque());
        }

        @Override
        public void draw(int[] block) {
            one.draw(block);
            if (rule.key() != SCREEN.key() || !Gaussian.screensFinely(other, block, one.opaque())) {
                int[] spare = Scratch.get().borrow();
                rule.loop().accept(block, Patch.pixels(other, spare));
                Scratch.get().giveBack(spare);
            }
        }
    }

    /** Two short loops are vectorised where one long one is not. */
    private static void screen(int[] block, int[] light) {
        screenPair(block, light, 0);
        screenPair(block, light, Short.SIZE);
    }

    private static void screenPair(int[] block, int[] light, int shift) {
        for (int i = 0; i < block.length; i++) {
            int room = ~block[i] >>> shift;
            int added = light[i] >>> shift;
            block[i] += (product(room & 255, added & 255) | product(room >>> 8 & 255, added >>> 8 & 255) << 8) << shift;
        }
    }

    private static int product(int one, int other) {
        return ((one * other + 128) * 257) >>> 16;
    }

    private static void mean(int[] block, int[] other, int link) {
        int[] tosses = Thresholds.TOSSES;
        for (int i = 0; i < block.length; i++) {
            int apart = block[i] ^ other[i];
            block[i] = (block[i] & other[i])
                    + (apart >>> 1 & LOW_BITS)
                    + (apart & EACH_CHANNEL & (tosses[i] << link >> 31));
        }
    }

    /** -1 where a matte is neither clear nor opaque, and otherwise 0. */
    private static int isSoft(int matte) {
        return -(((matte >>> 24) + 1) & 254) >> 31;
    }

    /** {@code lightens} is -1 or 0. */
    private static void tone(int[] block, int[] matte, int colour, int weight, int lightens) {
        int[] soft = Scratch.get().borrow();
        int[] ordered = Thresholds.ORDERED;
        for (int i = 0; i < matte.length; i++) {
            soft[i] = Thresholds.HALF + ((ordered[i] - Thresholds.HALF) & isSoft(matte[i]));
        }
        for (int shift = 0; shift <= 16; shift += 8) {
            int strength = ((colour ^ ~lightens) >>> shift & 255) * weight;
            toneChannel(block, matte, soft, shift, strength / (255f * 255), lightens);
        }
        Scratch.get().giveBack(soft);
    }

    private static void toneChannel(
            int[] block, int[] matte, int[] thresholds, int shift, float strength, int lightens) {
        for (int i = 0; i < block.length; i++) {
            int level = block[i] >>> shift & 255;
            int room = (block[i] >>> 24 & lightens) - level;
            block[i] += ((int) (room * (matte[i] >>> 24) * strength) + thresholds[i]) >> 8 << shift;
        }
    }
}
