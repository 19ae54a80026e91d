package org.pegbar.commands.rigging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.ActedKeys;
import org.pegbar.puppet.act.Role;

class ActedKeysTest {
    private static final Project PLAIN = run("""
            new --size 330x270
            puppet knight --height 165 --at 165,258
            pose knight --frame 20 --pull right-hand=125,125
            pose knight --frame 26 --pull right-hand=205,175 --pull neck=175,155
            """);
    private static final Project ACTED = run(PLAIN, "act-keys knight");

    private static Stance stance(Project project, String layer, int frame) {
        return PuppetLayer.named(project, layer)
                .stanceOn(Math.min(frame, project.sceneLength()))
                .orElseThrow();
    }

    private static Armature armature() {
        return new Armature(PuppetLayer.named(PLAIN, "knight").role().puppet());
    }

    /** How far the acting moves a joint on a frame. */
    private static Point moved(Project acted, int frame, String joint) {
        return armature()
                .figure(stance(acted, "knight", frame))
                .joint(joint)
                .minus(armature().figure(stance(PLAIN, "knight", frame)).joint(joint));
    }

    /** How far it turns the sword clockwise, which is the way of the swing. */
    private static double sword(Project acted, int frame) {
        int fingers = armature().indexOf("right-fingers");
        return armature()
                        .place(stance(acted, "knight", frame))
                        .bones()
                        .get(fingers)
                        .degrees()
                - armature()
                        .place(stance(PLAIN, "knight", frame))
                        .bones()
                        .get(fingers)
                        .degrees();
    }

    @Test
    void aPersonLeansBackAndCrouchesThenDragsTheSwordWhichOvershoots() {
        assertThat(moved(ACTED, 16, "neck").x()).isLessThan(-4);
        assertThat(moved(ACTED, 16, "hips").y()).isGreaterThan(2);
        assertThat(sword(ACTED, 23)).isLessThan(-20);
        assertThat(sword(ACTED, 32)).isGreaterThan(5);
    }

    @Test
    void heldPosesStayAsTheyAreKeyedAndTheFeetDoNotSlide() {
        assertThat(stance(ACTED, "knight", 5)).isEqualTo(stance(PLAIN, "knight", 5));
        assertThat(stance(ACTED, "knight", ACTED.sceneLength())).isEqualTo(stance(PLAIN, "knight", 26));
        // A squash widens the whole puppet, feet and all.
        Project unsquashed = run(ACTED, "direct knight --set squash=0");
        for (int frame = 1; frame <= ACTED.sceneLength(); frame++) {
            assertThat(moved(unsquashed, frame, "left-foot").length())
                    .as("frame " + frame)
                    .isLessThan(1.5);
        }
    }

    @Test
    void theSlidersAndThePropsWeightDirectItAsTheyDoATake() {
        assertThat(moved(run(ACTED, "direct knight --set anticipation=0"), 16, "neck")
                        .length())
                .isLessThan(0.01);
        assertThat(moved(run(ACTED, "direct knight --strength 0"), 23, "right-hand")
                        .length())
                .isLessThan(0.5);
        assertThat(sword(run(ACTED, "attach knight sword --weight 0.1kg"), 23)).isGreaterThan(sword(ACTED, 23) + 20);
    }

    @Test
    void aKeyThatIsSetInTheMiddleOfTheActingDoesNotKeepItsSquash() {
        Project landing = run(ACTED, "pose knight --frame 32 --pull hips=165,150\npose knight --frame 37 --rest");
        Project keyed = run(landing, "pose knight --frame 38\nact-keys knight --off");

        assertThat(stance(landing, "knight", 38).stretch()).isLessThan(0.99);
        assertThat(stance(keyed, "knight", 38).stretch()).isOne();
    }

    @Test
    void theActingFollowsKeysThatAreRetimed() {
        Project later = run(ACTED, "insert-time --frames 1-10");

        assertThat(stance(later, "knight", 33)).isEqualTo(stance(ACTED, "knight", 23));
    }

    @Test
    void theActingIsStoredAndNotDoneAgainForAnotherEdit() {
        Role role = PuppetLayer.named(ACTED, "knight").role();
        ActedKeys stored = role.actedKeys().getFirst();
        Project older = PuppetLayer.named(ACTED, "knight")
                .with(role.withActedKeys(List.of(new ActedKeys(stored.keys(), stored.rate(), List.of()))));

        assertThat(stance(run(older, "layer sky"), "knight", 23)).isEqualTo(stance(PLAIN, "knight", 23));
    }
}
