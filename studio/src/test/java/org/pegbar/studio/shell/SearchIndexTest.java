package org.pegbar.studio.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.film.effect.Applied;
import org.pegbar.studio.Driver;
import org.pegbar.studio.form.FormFeature;

class SearchIndexTest {
    @Test
    void aScriptCommandIsListedOnlyWhereNoActionDoesItsWork(@TempDir Path folder) throws IOException {
        try (Driver user = Driver.open(folder, "new --size 64x64\nlayer ball")) {
            SearchIndex index =
                    Driver.ask(() -> new SearchIndex(user.desk().registry(), FormFeature.forms(user.desk())));
            Function<String, List<String>> names = typed ->
                    index.matching(typed).stream().map(SearchIndex.Found::name).toList();

            assertThat(names.apply("duplicate layer")).containsExactly("Duplicate layer");
            assertThat(names.apply("> duplicate layer")).containsExactly("Duplicate layer…");
            assertThat(names.apply("xyzzy")).isEmpty();
        }
    }

    @Test
    void theSearchLiesInTheWindowAndFindsBrushesAndEffects(@TempDir Path folder) throws IOException {
        try (Driver user = Driver.open(folder, "new --size 64x64\nlayer ball")) {
            for (String wanted : List.of("sponge", "rim light")) {
                user.key("ctrl K");
                JTextField field = user.find(JTextField.class, "Search commands");
                assertThat(SwingUtilities.getWindowAncestor(field))
                        .isSameAs(user.studio().window());
                user.type("Search commands", wanted);
                user.act(field::postActionEvent);
                assertThat(Driver.ask(field::isShowing)).isFalse();
            }

            assertThat(Driver.ask(() -> user.desk().kit().brush().get().name())).isEqualTo("Sponge");
            assertThat(user.project().scene().peg("ball").effects())
                    .extracting(Applied::name)
                    .containsExactly("rim-light");
        }
    }
}
