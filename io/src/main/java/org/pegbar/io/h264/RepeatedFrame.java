package org.pegbar.io.h264;

/**
 * Makes frames that show the one before again: one P slice whose macroblocks are all skipped. No frame refers to them, so the
 * encoder need not know of them. Their order follows from their frame numbers, which allows only one in a row (clause 8.2.1.3).
 */
public final class RepeatedFrame {
    private static final int SLICE = 1;
    private static final int KEY_SLICE = 5;
    private static final int SEQUENCE_PARAMETERS = 7;
    private static final int PICTURE_PARAMETERS = 8;
    private static final int HIGH_PROFILE = 100;
    private static final int ORDER_BY_FRAME_NUMBER = 2;
    private static final int ALL_SLICES_P = 5;

    /** With this quantiser and the first set of contexts, "skipped" starts as the likelier value in state 42 (clause 9.3.1.1). */
    private static final int QUANTISER = 51;

    /** Table 9-44 from state 42 to state 62, where the likelier value leaves it: the other value's part of each range. */
    private static final int[][] UNLIKELY_RANGES = {
        {16, 20, 23, 27}, {15, 19, 22, 25}, {14, 18, 21, 24}, {14, 17, 20, 23}, {13, 16, 19, 22}, {12, 15, 18, 21},
        {12, 14, 17, 20}, {11, 14, 16, 19}, {11, 13, 15, 18}, {10, 12, 15, 17}, {10, 12, 14, 16}, {9, 11, 13, 15},
        {9, 11, 12, 14}, {8, 10, 12, 14}, {8, 9, 11, 13}, {7, 9, 11, 12}, {7, 9, 10, 12}, {7, 8, 10, 11},
        {6, 8, 9, 11}, {6, 7, 9, 10}, {6, 7, 8, 9}
    };

    private final Sequence sequence;
    private final Parameters parameters;
    private final Skips skips;

    /** Takes the parameter sets of a stream with arithmetic coding, and without B-frames, interlacing or weights. */
    public RepeatedFrame(byte[] header) {
        sequence = Sequence.read(NalReader.first(header, type -> type == SEQUENCE_PARAMETERS));
        parameters = Parameters.read(NalReader.first(header, type -> type == PICTURE_PARAMETERS));
        skips = Skips.of(sequence.macroblocks());
    }

    /** The frame that repeats this one of the encoder's. The header follows clause 7.3.3. */
    public byte[] after(byte[] frame) {
        NalReader before = NalReader.first(frame, type -> type == SLICE || type == KEY_SLICE);
        before.unsigned(); // first_mb_in_slice
        before.unsigned(); // slice_type
        before.unsigned(); // pic_parameter_set_id
        return new NalWriter(SLICE)
                .unsigned(0) // first_mb_in_slice
                .unsigned(ALL_SLICES_P)
                .unsigned(parameters.id())
                .bits(before.bits(sequence.frameNumberBits()) + 1, sequence.frameNumberBits())
                .flag(true) // num_ref_idx_active_override_flag
                .unsigned(0) // num_ref_idx_l0_active_minus1
                .flag(false) // ref_pic_list_modification_flag_l0
                .unsigned(0) // cabac_init_idc
                .signed(QUANTISER - parameters.quantiser())
                .unsigned(1) // disable_deblocking_filter_idc
                .align(true)
                .zeros(skips.zeros())
                .bits(skips.ending(), 9)
                .align(false)
                .bytes();
    }

    private static void expect(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("frames cannot be repeated in a stream " + what);
        }
    }

    /** Clause 7.3.2.1.1. */
    private record Sequence(int frameNumberBits, int macroblocks) {
        static Sequence read(NalReader in) {
            int profile = in.bits(8);
            in.bits(16); // the constraint flags and level_idc
            in.unsigned(); // seq_parameter_set_id
            if (profile >= HIGH_PROFILE) {
                expect(in.unsigned() == 1, "that is not 4:2:0");
                in.unsigned(); // bit_depth_luma_minus8
                in.unsigned(); // bit_depth_chroma_minus8
                in.flag(); // qpprime_y_zero_transform_bypass_flag
                expect(!in.flag(), "with scaling matrices");
            }
            int frameNumberBits = in.unsigned() + 4;
            expect(in.unsigned() == ORDER_BY_FRAME_NUMBER, "whose frames are stored out of order");
            in.unsigned(); // max_num_ref_frames
            in.flag(); // gaps_in_frame_num_value_allowed_flag
            int macroblocks = (in.unsigned() + 1) * (in.unsigned() + 1);
            expect(in.flag(), "that is interlaced");
            return new Sequence(frameNumberBits, macroblocks);
        }
    }

    /** Clause 7.3.2.2. */
    private record Parameters(int id, int quantiser) {
        static Parameters read(NalReader in) {
            int id = in.unsigned();
            in.unsigned(); // seq_parameter_set_id
            expect(in.flag(), "without arithmetic coding");
            in.flag(); // bottom_field_pic_order_in_frame_present_flag
            expect(in.unsigned() == 0, "with slice groups");
            in.unsigned(); // num_ref_idx_l0_default_active_minus1
            in.unsigned(); // num_ref_idx_l1_default_active_minus1
            expect(!in.flag(), "with weights");
            in.bits(2); // weighted_bipred_idc
            int quantiser = 26 + in.signed();
            in.signed(); // pic_init_qs_minus26
            in.signed(); // chroma_qp_index_offset
            expect(in.flag(), "whose slices have no say in deblocking");
            in.flag(); // constrained_intra_pred_flag
            expect(!in.flag(), "with redundant pictures");
            return new Parameters(id, quantiser);
        }
    }

    /**
     * What the arithmetic coder (clause 9.3.4) makes of skipped macroblocks. The likelier value never moves the interval's low
     * end, so that is a zero for each doubling of its range, and then nine bits that end the slice.
     */
    private record Skips(int zeros, int ending) {
        static Skips of(int macroblocks) {
            int range = 510;
            int zeros = 0;
            for (int block = 0; block < macroblocks; block++) {
                // Each but the first follows a flag that says the slice goes on.
                range -= block == 0 ? 0 : 2;
                if (range < 256) {
                    range *= 2;
                    zeros++;
                }
                range -= UNLIKELY_RANGES[Math.min(block, UNLIKELY_RANGES.length - 1)][range >> 6 & 3];
                if (range < 256) {
                    range *= 2;
                    zeros++;
                }
            }
            return new Skips(zeros, (range - 2) | 1);
        }
    }
}
