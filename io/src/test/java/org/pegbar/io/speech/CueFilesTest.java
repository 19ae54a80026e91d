package org.pegbar.io.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.io.FileFault;
import org.pegbar.speech.LipReading;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.speech.words.SpokenWord;
import org.pegbar.timing.FrameRate;

class CueFilesTest {
    private static final ShapeTrack SHAPES = new ShapeTrack(FrameRate.FILM, 0, "XXADDCCEEFFGHHBBAXXX");

    @TempDir
    Path folder;

    private LipReading read(String text, Optional<String> voice) throws IOException {
        return CueReader.read(Files.writeString(folder.resolve("cues.txt"), text), FrameRate.FILM, voice);
    }

    @ParameterizedTest
    @CsvSource({"a.tsv,false", "a.JSON,false", "a.dat,false", "a.dat,true"})
    void whatIsWrittenIsReadBackOnTheSameFrames(String name, boolean letters) throws IOException {
        CueWriter.write(SHAPES, Path.of("a \"voice\".wav"), letters, folder.resolve(name));

        String asWindowsSavesIt =
                "\ufeff" + Files.readString(folder.resolve(name)).replace("\n", "\r\n") + "\r\n";
        assertThat(read(asWindowsSavesIt, Optional.empty()).shapes().at(FrameRate.FILM, 0, SHAPES.endSeconds()))
                .isEqualTo(SHAPES);
    }

    @Test
    void theFilesAreLaidOutAsRhubarbsAre() throws IOException {
        ShapeTrack shapes = new ShapeTrack(FrameRate.FILM, 0, "XXADDD");
        CueWriter.write(shapes, Path.of("a.wav"), false, folder.resolve("a.dat"));

        assertThat(CueWriter.tsv(shapes)).isEqualTo("0.00\tX\n0.08\tA\n0.13\tD\n0.25\tX\n");
        assertThat(folder.resolve("a.dat")).hasContent("MohoSwitch1\n1 rest\n3 MBP\n4 AI\n7 rest\n");
    }

    @Test
    void aPapagayoProjectGivesTheShapesAndWordsOfOneVoice() throws IOException {
        String project = """
                lipsync version 1
                C:\\a.wav
                12
                12
                2
                \tAnn
                \tme too
                \t1
                \t\tme too
                \t\t1
                \t\t9
                \t\t2
                \t\t\tme 1 4 2
                \t\t\t\t1 MBP
                \t\t\t\t2 E
                \t\t\ttoo 7 9 2
                \t\t\t\t7 etc
                \t\t\t\t8 WQ
                \tBo
                \t
                \t0
                """;

        LipReading ann = read(project, Optional.of("ann"));

        assertThat(ann.shapes()).isEqualTo(new ShapeTrack(FrameRate.of(12), 0, "XACCCXXBFFXX"));
        assertThat(ann.words()).containsExactly(new SpokenWord("me", 1 / 12.0), new SpokenWord("too", 7 / 12.0));
        assertThatThrownBy(() -> read(project, Optional.empty()))
                .hasMessageEndingWith("choose one of its voices: Ann, Bo");
        assertThatThrownBy(() -> read(project.substring(0, 90), Optional.empty()))
                .isInstanceOf(FileFault.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.0 X;0.1 Q?|cues.txt:2: 'Q?' is not a mouth shape",
                "0.0 X;999999 A|over the limit of 6 hours",
                "{\"mouthCues\": [|damaged or cut off, at line 1",
                "0.0 X;soon A|cues.txt:2: 'soon' is not a number",
                "{}|no mouth shapes",
                "hello|cues.txt:1: expected a time"
            })
    void aWrongFileIsRefusedWithItsLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace(';', '\n'), Optional.empty()))
                .isInstanceOf(FileFault.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.5,A", "0.5, A", "0,5;A", "0,5\tA", "\"0,5\",\"A\"", "5.0E-01\tA"})
    void aCueIsReadAsASpreadsheetSavesIt(String cue) throws IOException {
        assertThat(read(cue + "\n1 X", Optional.empty()).shapes())
                .isEqualTo(read("0.5 A\n1 X", Optional.empty()).shapes());
    }
}
