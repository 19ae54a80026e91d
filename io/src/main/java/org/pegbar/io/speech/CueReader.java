package org.pegbar.io.speech;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pegbar.film.scene.Names;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.TextFile;
import org.pegbar.io.json.BadJson;
import org.pegbar.speech.LipReading;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.speech.stress.Stress;
import org.pegbar.speech.words.SpokenWord;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads Rhubarb Lip Sync's TSV and JSON, Moho's switch data and Papagayo's projects, telling them apart by what they hold. */
public final class CueReader {
    /** The extensions that such files have. */
    public static final Set<String> EXTENSIONS = Set.of("tsv", "json", "dat", "pgo");

    static final String SWITCH_DATA = "MohoSwitch1";

    private static final String PAPAGAYO = "lipsync version 1";
    private static final int SNIFFED = 2048;
    private static final int LIMIT_MEGABYTES = 32;
    private static final FrameRate HUNDREDTHS = FrameRate.of(100);
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** A time, which may have a decimal comma, and a shape, as typed or as a spreadsheet saves them. */
    private static final Pattern CUE = Pattern.compile("\"?([^\\s;\"]{1,40}?)\"?[\\s,;]++\"?([^\\s,;\"]++)\"?");

    private final List<String> lines;
    private final List<SpokenWord> words = new ArrayList<>();
    private int line;

    private CueReader(String text) {
        lines = text.lines().map(String::strip).toList();
    }

    /**
     * The shapes in a file, with any words that it has.
     *
     * @param rate that of switch data, which does not state its own
     * @param voice which of a Papagayo project's voices; needed only if it has several
     */
    public static LipReading read(Path file, FrameRate rate, Optional<String> voice) throws FileFault {
        String text = TextFile.read(file, LIMIT_MEGABYTES);
        CueReader reader = new CueReader(text);
        try {
            ShapeTrack shapes = text.stripLeading().startsWith("{") ? json(text) : reader.plain(rate, voice);
            return new LipReading(shapes, reader.words, Stress.NONE);
        } catch (JacksonException failure) {
            throw new FileFault(file, BadJson.explain(failure));
        } catch (Refusal refusal) {
            throw reader.line == 0
                    ? new FileFault(file, FileFault.explain(refusal))
                    : new FileFault(file, reader.line, FileFault.explain(refusal));
        }
    }

    /** Whether a file is likely to be one of these. Trackers write JSON too. */
    public static boolean recognises(Path file) {
        try (BufferedReader text = TextFile.open(file)) {
            char[] start = new char[SNIFFED];
            return !FileNames.extension(file).equals("json")
                    || new String(start, 0, Math.max(0, text.read(start))).contains("mouthCues");
        } catch (IOException _) {
            return false;
        }
    }

    private static ShapeTrack json(String text) {
        CueList cues = new CueList(HUNDREDTHS);
        for (JsonNode cue : JsonMapper.shared().readTree(text).path("mouthCues")) {
            if (!cue.path("start").isNumber()
                    || !cue.path("end").isNumber()
                    || !cue.path("value").isString()) {
                throw new Refusal("each of its mouthCues needs a start, an end and a value");
            }
            cues.add(
                    HUNDREDTHS.frames(cue.path("start").doubleValue()),
                    cue.path("value").stringValue());
            cues.extendTo(HUNDREDTHS.frames(cue.path("end").doubleValue()));
        }
        return cues.track();
    }

    private ShapeTrack plain(FrameRate rate, Optional<String> voice) {
        String first =
                lines.stream().filter(each -> !each.isEmpty()).findFirst().orElse("");
        boolean switches = first.equalsIgnoreCase(SWITCH_DATA);
        if (switches || first.equalsIgnoreCase(PAPAGAYO)) {
            line = lines.indexOf(first) + 1;
        }
        if (first.equalsIgnoreCase(PAPAGAYO)) {
            return papagayo(voice);
        }
        CueList cues = new CueList(switches ? rate : HUNDREDTHS);
        while (line < lines.size()) {
            String cue = next();
            if (!cue.isEmpty()) {
                String[] parts = pair(cue);
                cues.add(switches ? number(parts[0]) - 1 : HUNDREDTHS.frames(number(parts[0])), parts[1]);
            }
        }
        line = 0;
        return cues.track();
    }

    /** After its sound's name, rate and length come voices, of phrases, of words, of shapes. Frames count from 0. */
    private ShapeTrack papagayo(Optional<String> wanted) {
        next();
        FrameRate rate = FrameRate.parse(next());
        double length = number(next());
        Map<String, Map.Entry<CueList, List<SpokenWord>>> voices = new LinkedHashMap<>();
        for (double left = number(next()); left > 0; left--) {
            CueList cues = new CueList(rate);
            List<SpokenWord> spoken = new ArrayList<>();
            cues.extendTo(length);
            voices.put(Names.unused(next(), voices.keySet()), Map.entry(cues, spoken));
            next();
            for (double phrases = number(next()); phrases > 0; phrases--) {
                phrase(rate, cues, spoken);
            }
        }
        line = 0;
        List<String> names = List.copyOf(voices.keySet());
        if (wanted.isEmpty() && names.size() != 1) {
            throw new Refusal(
                    names.isEmpty()
                            ? "there are no voices in it"
                            : "choose one of its voices: " + String.join(", ", names));
        }
        var voice = Objects.requireNonNull(
                voices.get(Names.pick("voice", wanted.orElseGet(names::getFirst), names, name -> name)));
        words.addAll(voice.getValue());
        return voice.getKey().track();
    }

    private void phrase(FrameRate rate, CueList cues, List<SpokenWord> spoken) {
        next();
        next();
        next();
        for (double left = number(next()); left > 0; left--) {
            String[] word = BLANKS.split(next());
            if (word.length < 4) {
                throw new Refusal("a word should be followed by its first and last frames and its number of shapes");
            }
            spoken.add(new SpokenWord(
                    String.join(" ", Arrays.copyOf(word, word.length - 3)),
                    rate.seconds(number(word[word.length - 3]))));
            for (double shapes = number(word[word.length - 1]); shapes > 0; shapes--) {
                String[] parts = pair(next());
                cues.add(number(parts[0]), parts[1]);
            }
            cues.add(number(word[word.length - 2]) + 1, MouthShape.X.blairName());
        }
    }

    private String next() {
        if (line == lines.size()) {
            throw new Refusal("the file is cut off");
        }
        line++;
        return lines.get(line - 1);
    }

    private static String[] pair(String cue) {
        Matcher parts = CUE.matcher(cue);
        if (!parts.matches()) {
            throw new Refusal("expected a time and a mouth shape");
        }
        return new String[] {parts.group(1), parts.group(2)};
    }

    private static double number(String text) {
        if (!text.matches("-?\\d{1,9}([.,]\\d{1,20})?([eE](-\\d{1,2}|\\+?0?\\d))?")) {
            throw new Refusal("'" + text + "' is not a number");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }
}
