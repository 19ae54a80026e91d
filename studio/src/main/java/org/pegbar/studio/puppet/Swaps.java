package org.pegbar.studio.puppet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.puppet.SwapPartCommand;
import org.pegbar.film.speech.SwapSpans;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.timing.Frames;

/** Swaps mouths, eyes and hands: at once while the puppet is acted live, and otherwise from the current frame on. */
final class Swaps {
    private final Document document;
    private final Focus focus;
    private final WindowState state;
    private final PuppetInHand puppetInHand;
    private final Live live;

    private final List<Edit> recorded = new ArrayList<>();

    Swaps(Document document, Focus focus, WindowState state, PuppetInHand puppetInHand, Live live) {
        this.document = document;
        this.focus = focus;
        this.state = state;
        this.puppetInHand = puppetInHand;
        this.live = live;
    }

    static List<PuppetPart> swappable(Puppet puppet) {
        return puppet.parts().stream()
                .filter(part -> part.variants().size() > 1)
                .toList();
    }

    /** Starts noting the frame of each live swap, beginning with what shows now. */
    void record() {
        recorded.clear();
        puppetInHand.role().stream()
                .flatMap(role -> swappable(role.puppet()).stream())
                .forEach(part -> Optional.ofNullable(live.variants().get(part.name()))
                        .filter(shown -> part.variants().stream()
                                .anyMatch(variant -> variant.name().equals(shown)))
                        .ifPresent(shown -> note(part, shown)));
    }

    List<Edit> recorded() {
        return List.copyOf(recorded);
    }

    /** The name of the drawing that a part shows now. */
    String shown(PuppetPart part) {
        String first = part.variants().getFirst().name();
        return puppetInHand
                .shown()
                .map(shown -> shown.stance().variants().getOrDefault(part.name(), first))
                .orElse(first);
    }

    /** Goes on to the next drawing of the puppet's first, second or later swappable part. */
    void next(int index) {
        puppetInHand
                .shown()
                .filter(shown -> index < swappable(shown.puppet()).size())
                .ifPresent(shown -> {
                    PuppetPart part = swappable(shown.puppet()).get(index);
                    List<String> names = part.variants().stream()
                            .map(PuppetPart.Variant::name)
                            .toList();
                    int now = Math.max(0, names.indexOf(shown(part)));
                    show(part, names.get((now + 1) % names.size()));
                });
    }

    void show(PuppetPart part, String variant) {
        if (live.isOn()) {
            live.variants().put(part.name(), variant);
            note(part, variant);
            state.changed();
            return;
        }
        List<Frames> spans = focus.range().get().map(List::of).orElseGet(() -> fromThisFrame(part));
        var _ = document.start(Batch.of("Swap part", swaps(part, variant, spans).toArray(Edit[]::new)));
    }

    private void note(PuppetPart part, String variant) {
        recorded.addAll(swaps(part, variant, fromThisFrame(part)));
    }

    private List<SwapPartCommand> swaps(PuppetPart part, String variant, List<Frames> spans) {
        return spans.stream()
                .map(frames -> new SwapPartCommand(
                        focus.layerName().get(), part.name(), Optional.of(variant), frames, Optional.empty()))
                .toList();
    }

    private List<Frames> fromThisFrame(PuppetPart part) {
        return puppetInHand
                .cast()
                .get()
                .map(puppet -> SwapSpans.from(
                        document.project(),
                        puppet.layer().name(),
                        part,
                        focus.frame().get()))
                .orElse(List.of(Frames.ALL));
    }
}
