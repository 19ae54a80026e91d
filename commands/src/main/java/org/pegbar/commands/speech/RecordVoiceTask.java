package org.pegbar.commands.speech;

import java.io.IOException;
import java.nio.file.Path;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.film.library.Sound;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;

@Declared(help = "Records the microphone to a WAV file.", examples = "pegbar record-voice --seconds 5 -o line.wav")
public record RecordVoiceTask(
        @Param(value = "how long to record", min = 0.1, max = 60 * RecordedVoice.LONGEST_MINUTES)
        double seconds,

        @Param(value = "a .wav file", role = Param.Role.OUTPUT)
        Path out)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        if (!FileNames.extension(out).equals("wav")) {
            throw new Misuse("a voice is recorded as WAV, so end the name with .wav");
        }
        return record(Microphone::open, context);
    }

    /** What was said before a microphone is lost cannot be said again, so it is kept. */
    Report record(InputLine.Opener microphone, Context context) throws IOException {
        RecordedVoice voice = new RecordedVoice();
        long wanted = Math.round(seconds * MixedSound.SAMPLES_PER_SECOND);
        try (InputLine line = microphone.open()) {
            while (voice.samples() < wanted) {
                voice.add(LiveVoice.read(line), System.nanoTime());
                context.progress().reached(voice.samples() / Sound.PIECE, wanted / Sound.PIECE);
            }
        } catch (IOException lost) {
            if (voice.samples() == 0) {
                throw lost;
            }
            context.notices().accept(FileFault.explain(lost) + "; the recording so far is kept");
        }
        voice.write(out);
        return Report.wrote(out);
    }
}
