package org.pegbar.io.track.network;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.tensorflowlite.BuiltinOpResolverWithXNNPACK;
import org.bytedeco.tensorflowlite.FlatBufferModel;
import org.bytedeco.tensorflowlite.Interpreter;
import org.bytedeco.tensorflowlite.InterpreterBuilder;

/** One of the models, ready to run. */
public final class Network implements Closeable {
    /** What the interpreter points into, which must outlive it. */
    private final List<Pointer> parts = new ArrayList<>();

    private final Interpreter interpreter;

    public Network(ModelFile name, int threads) throws IOException {
        this(name, name.read(), threads);
    }

    Network(ModelFile name, byte[] bytes, int threads) throws IOException {
        interpreter = new Interpreter((Pointer) null);
        FlatBufferModel model = FlatBufferModel.VerifyAndBuildFromBuffer(kept(new BytePointer(bytes)), bytes.length);
        if (model == null) {
            throw new IOException("the model " + name + " is damaged; build Pegbar again");
        }
        // Only this resolver brings in XNNPACK, which is four times as fast as the default kernels.
        InterpreterBuilder builder =
                kept(new InterpreterBuilder(kept(model), kept(new BuiltinOpResolverWithXNNPACK())));
        if (builder.apply(interpreter, threads) != 0 || interpreter.AllocateTensors() != 0) {
            throw new IOException("the model " + name + " cannot run on this machine");
        }
    }

    private <T extends Pointer> T kept(T part) {
        parts.add(part);
        return part;
    }

    /** How many separate steps a run takes: 1 when XNNPACK has the whole model. */
    long steps() {
        return interpreter.execution_plan().limit();
    }

    public void run(float[] input) {
        interpreter.typed_input_tensor_float(0).put(input);
        if (interpreter.Invoke() != 0) {
            throw new IllegalStateException("a tracking model failed to run");
        }
    }

    /** An output of the last run, valid until the next. */
    public FloatPointer output(int index) {
        return interpreter.typed_output_tensor_float(index);
    }

    public float[] output(int index, int count) {
        float[] numbers = new float[count];
        output(index).get(numbers);
        return numbers;
    }

    public static double probability(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }

    @Override
    public void close() {
        interpreter.close();
        parts.reversed().forEach(Pointer::close);
    }
}
