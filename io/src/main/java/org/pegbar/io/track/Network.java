package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.tensorflowlite.BuiltinOpResolverWithXNNPACK;
import org.bytedeco.tensorflowlite.FlatBufferModel;
import org.bytedeco.tensorflowlite.Interpreter;
import org.bytedeco.tensorflowlite.InterpreterBuilder;

/** One of the models that the build puts beside these classes, ready to run. */
final class Network implements Closeable {
    /** What the interpreter points into, which must outlive it. */
    private final List<Pointer> parts = new ArrayList<>();

    private final Interpreter interpreter;

    Network(String name, int threads) throws IOException {
        byte[] bytes = read(name);
        interpreter = new Interpreter((Pointer) null);
        FlatBufferModel model = FlatBufferModel.VerifyAndBuildFromBuffer(kept(new BytePointer(bytes)), bytes.length);
        if (model == null) {
            throw new IOException("the body model " + name + " is damaged; build Pegbar again");
        }
        // Only this resolver brings in XNNPACK, which is four times as fast as the default kernels.
        InterpreterBuilder builder =
                kept(new InterpreterBuilder(kept(model), kept(new BuiltinOpResolverWithXNNPACK())));
        if (builder.apply(interpreter, threads) != 0 || interpreter.AllocateTensors() != 0) {
            throw new IOException("the body model " + name + " cannot run on this machine");
        }
    }

    static boolean isInstalled(String name) {
        return Network.class.getResource(name) != null;
    }

    private static byte[] read(String name) throws IOException {
        try (InputStream model = Network.class.getResourceAsStream(name)) {
            if (model == null) {
                throw new IOException("this Pegbar was built without its body-tracking model; install npm, which comes"
                        + " with Node.js, and build it again while online");
            }
            return model.readAllBytes();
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

    void run(float[] input) {
        interpreter.typed_input_tensor_float(0).put(input);
        if (interpreter.Invoke() != 0) {
            throw new IllegalStateException("the body model failed to run");
        }
    }

    /** An output of the last run, valid until the next. */
    FloatPointer output(int index) {
        return interpreter.typed_output_tensor_float(index);
    }

    float[] output(int index, int count) {
        float[] numbers = new float[count];
        output(index).get(numbers);
        return numbers;
    }

    static double probability(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }

    @Override
    public void close() {
        interpreter.close();
        parts.reversed().forEach(Pointer::close);
    }
}
