package org.pegbar.assist.colouring.score;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** A few dense layers with rectifiers between them. Safe on any thread. */
public final class Perceptron implements Scorer {
    /** By layer and output: a weight for each input, and then the bias. */
    private final float[][][] layers;

    private Perceptron(float[][][] layers) {
        this.layers = layers;
    }

    /** Reads big-endian floats: the number of layers, and for each its outputs, its inputs and its weights. */
    public static Perceptron read(byte[] bytes) {
        FloatBuffer numbers = ByteBuffer.wrap(bytes).asFloatBuffer();
        float[][][] layers = new float[(int) numbers.get()][][];
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer] = new float[(int) numbers.get()][(int) numbers.get() + 1];
            Arrays.stream(layers[layer]).forEach(numbers::get);
        }
        return new Perceptron(layers);
    }

    @Override
    public float[] scores(Ballot ballot) {
        return ballot.size() == 0 ? new float[0] : apply(ballot.columns())[0];
    }

    /** Works on many cases at once. Each array holds one input or output of all the cases, so that the loops vectorise. */
    public float[][] apply(float[][] inputs) {
        if (inputs.length != layers[0][0].length - 1) {
            throw new IllegalStateException("the weights were trained on other clues; train them again");
        }
        float[][] values = inputs;
        for (int layer = 0; layer < layers.length; layer++) {
            float[][] next = new float[layers[layer].length][inputs[0].length];
            for (int output = 0; output < next.length; output++) {
                weigh(values, layers[layer][output], next[output]);
                finish(
                        next[output],
                        layers[layer][output][values.length],
                        layer + 1 < layers.length ? 0 : Float.NEGATIVE_INFINITY);
            }
            values = next;
        }
        return values;
    }

    private static void weigh(float[][] inputs, float[] weights, float[] sums) {
        int input = 0;
        for (; input + 4 <= inputs.length; input += 4) {
            addFour(inputs, weights, input, sums);
        }
        for (; input < inputs.length; input++) {
            addOne(inputs[input], weights[input], sums);
        }
    }

    private static void addFour(float[][] inputs, float[] weights, int from, float[] sums) {
        float[] first = inputs[from];
        float[] second = inputs[from + 1];
        float[] third = inputs[from + 2];
        float[] fourth = inputs[from + 3];
        float ofFirst = weights[from];
        float ofSecond = weights[from + 1];
        float ofThird = weights[from + 2];
        float ofFourth = weights[from + 3];
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (ofFirst * first[i] + ofSecond * second[i]) + (ofThird * third[i] + ofFourth * fourth[i]);
        }
    }

    private static void addOne(float[] input, float weight, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weight * input[i];
        }
    }

    private static void finish(float[] sums, float bias, float least) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] = Math.max(least, sums[i] + bias);
        }
    }
}
