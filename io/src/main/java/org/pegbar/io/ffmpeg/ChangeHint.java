package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_VIDEO_HINT;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_new_side_data;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_remove_side_data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.pegbar.cel.Box;

/**
 * Tells an encoder which parts of a frame differ from the one before, so that it need not look at the rest. JavaCPP has
 * no class for FFmpeg's {@code AVVideoHint}, so it is laid out here as {@code libavutil/video_hint.h} has it on 64 bits.
 */
final class ChangeHint {
    private static final int HEADER_BYTES = 4 * Long.BYTES;
    private static final int BOX_BYTES = 4 * Integer.BYTES;
    private static final int BOXES_ARE_WHAT_CHANGED = 1;

    private ChangeHint() {}

    /** Replaces a frame's hint. The boxes must lie inside the frame, which FFmpeg does not check. */
    static void attach(AVFrame frame, List<Box> changed) {
        ByteBuffer hint =
                ByteBuffer.allocate(HEADER_BYTES + changed.size() * BOX_BYTES).order(ByteOrder.nativeOrder());
        hint.putLong(changed.size()).putLong(HEADER_BYTES).putLong(BOX_BYTES).putInt(BOXES_ARE_WHAT_CHANGED);
        hint.position(HEADER_BYTES);
        for (Box box : changed) {
            hint.putInt(box.left()).putInt(box.top()).putInt(box.width()).putInt(box.height());
        }
        av_frame_remove_side_data(frame, AV_FRAME_DATA_VIDEO_HINT);
        av_frame_new_side_data(frame, AV_FRAME_DATA_VIDEO_HINT, hint.capacity())
                .data()
                .put(hint.array());
    }
}
