package org.pegbar.studio.select;

import java.util.List;
import org.pegbar.assist.select.Whereabouts;
import org.pegbar.cel.Affine;
import org.pegbar.commands.area.Area;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Registry;
import org.pegbar.timing.Refusal;

/** Follow the part: finding the selection on the other drawings, and correcting what was found. */
final class Following {
    static final String PANE = "followed-part";

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Selected selected;
    private final Adjusting adjusting;

    Following(Document document, Focus focus, Registry registry, Selected selected, Adjusting adjusting) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.selected = selected;
        this.adjusting = adjusting;
    }

    void toggle() {
        if (selected.followed().isPresent()) {
            selected.set(selected.selection());
            return;
        }
        Area area = selected.area().following(List.of());
        document.start(
                "Follow the part", (project, context) -> FollowedPart.find(project, area, context.progress()), part -> {
                    if (!focus.onMask().get()
                            && selected.selection().equals(area.selection())
                            && part.fits(document.project())) {
                        selected.follow(part);
                        adjusting.takeUp(SelectMode.MOVE);
                        adjusting.joined().set(true);
                        registry.reveal(PANE);
                    }
                });
    }

    /** Puts the part on the current frame's drawing where the user says, and looks again from there for those in doubt. */
    void place(Affine pose) {
        correct(new Whereabouts(pose, Whereabouts.Certainty.GIVEN));
        selected.followed()
                .filter(part -> !part.doubts().isEmpty())
                .ifPresent(part -> document.start(
                        "Follow the part",
                        (project, context) -> FollowedPart.find(project, part.settled(), context.progress()),
                        again -> selected.followed()
                                .filter(part::equals)
                                .ifPresent(_ -> selected.follow(part.improvedBy(again)))));
    }

    /** Says that the part on the current frame is right as it is. */
    void accept() {
        selected.followed().ifPresent(part -> place(part.on(focus.frame().get()).pose()));
    }

    void leaveOut() {
        selected.followed()
                .ifPresent(part ->
                        correct(new Whereabouts(part.on(focus.frame().get()).pose(), Whereabouts.Certainty.LEFT_OUT)));
    }

    private void correct(Whereabouts place) {
        selected.followed()
                .ifPresent(part -> selected.follow(part.with(
                        part.frameShowingOn(focus.frame().get())
                                .orElseThrow(() -> new Refusal("this frame has no drawing of its own to change")),
                        place)));
    }

    /** Goes to a drawing, ready to correct the part's place if that is in doubt. */
    void look(int frame) {
        focus.frame().set(frame);
        selected.followed()
                .filter(part -> part.on(frame).needsALook())
                .ifPresent(_ -> adjusting.takeUp(SelectMode.PLACE));
    }

    void nextDoubt() {
        focus.goToNextOf(selected.followed().map(FollowedPart::doubts).orElse(List.of()), () -> {});
        look(focus.frame().get());
    }
}
