package org.pegbar.commands.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.declare.Context;
import org.pegbar.io.project.Store;

class RecordVoiceTaskTest {
    private final List<String> notices = new ArrayList<>();

    /** Records five seconds from a microphone that is unplugged after so many hundredths of one. */
    private void record(int hundredths, Path file) throws IOException {
        InputLine microphone = new InputLine() {
            private int left = hundredths;

            @Override
            public boolean read(short[] mono) {
                return left-- > 0;
            }

            @Override
            public void close() {}
        };
        new RecordVoiceTask(5, file)
                .record(() -> microphone, new Context(Store.HEAP, Progress.UNWATCHED, notices::add));
    }

    @Test
    void whatWasSaidBeforeTheMicrophoneIsLostIsKept(@TempDir Path folder) throws Exception {
        record(200, folder.resolve("line.wav"));

        assertThat(AudioSystem.getAudioFileFormat(folder.resolve("line.wav").toFile())
                        .getFrameLength())
                .isEqualTo(2 * MixedSound.SAMPLES_PER_SECOND);
        assertThat(notices).containsExactly("the microphone has stopped; the recording so far is kept");
    }

    @Test
    void aMicrophoneThatGivesNothingWritesNoFile(@TempDir Path folder) {
        assertThatThrownBy(() -> record(0, folder.resolve("line.wav"))).hasMessage("the microphone has stopped");
        assertThat(folder).isEmptyDirectory();
    }
}
