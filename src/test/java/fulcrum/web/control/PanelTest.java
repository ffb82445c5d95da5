package fulcrum.web.control;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.web.Duel;
import fulcrum.web.edit.EditedScenario;
import fulcrum.web.edit.Edits;
import fulcrum.web.edit.Folder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PanelTest {
    @ParameterizedTest
    @MethodSource("fulcrum.game.Games#all")
    void everySettingHasAControlThatOffersItsValue(Game game) {
        Map<String, Control> controls = controls(Duel.typed(Games.template(game).text()));
        assertThat(game.settings())
                .allSatisfy(setting -> assertThat(
                                controls.get("rules." + setting.name()).ruling())
                        .isEqualTo(setting.why()));
        assertThat(controls.values())
                .filteredOn(control -> control.widget() != Control.Widget.TEXT
                        && !control.value().isEmpty())
                .allSatisfy(control -> assertThat(control.stops()).contains(control.value()));
    }

    @ParameterizedTest(name = "{0}={1}")
    @CsvSource({
        "rules.cost.die,              1,    SLIDER, 0,     7",
        "rules.cost.wound,            1,    SLIDER, 1,     7",
        "rules.cost.conviction,       10,   SLIDER, 0,     20",
        "rules.cost.conviction,       500,  SLIDER, 475,   525",
        "rules.group-share,           0.5,  SLIDER, 0,     1.1",
        "rules.relevance.traits,      0.5,  SLIDER, 0%,    100%",
        "characters.brogan.power,     '',   SLIDER, 0,     20",
        "rules.pot,                   Bank, MENU,   loser, bank",
        "rules.explode,               yes,  MENU,   false, true",
        "characters.brogan.start-die, d8,   MENU,   d4,    d12",
    })
    void aControlOffersWhatIsNearItsValue(String path, String value, Control.Widget widget, String first, String last) {
        Control control = controls(Duel.moved(Map.of(path, value))).get(path);
        assertThat(control.widget()).isEqualTo(widget);
        assertThat(control.stops()).startsWith(first).endsWith(last);
    }

    @Test
    void aWeaponIsChosenFromTheFilesOwn() {
        String text =
                Games.examples(Games.named("oneshot")).get("sword-against-gun").text();
        assertThat(controls(Duel.typed(text)).get("characters.gambler.weapon").stops())
                .containsExactly("rapier", "derringer", "maul");
    }

    @Test
    void aFightHasNoControlsForACheck() {
        String text =
                Games.examples(Games.named("oneshot")).get("sword-against-gun").text();
        assertThat(controls(Duel.typed(text)))
                .containsKey("conflicts.1.repeat")
                .doesNotContainKey("conflicts.1.check.modifier");
    }

    @Test
    void onlyWhatWasChangedIsMarked() {
        assertThat(controls(Duel.moved(Map.of("rules.start-die", "d8"))).values())
                .filteredOn(Control::changed)
                .singleElement()
                .returns("start-die", Control::brief)
                .returns("d6", Control::saved)
                .returns(false, Control::unread);
    }

    @Test
    void aMoveThatCanChangeNothingSaysSo() {
        // Only Simple Resolution has a stake.
        assertThat(controls(Duel.moved(Map.of("rules.cost.stake", "3"))).get("rules.cost.stake"))
                .returns(true, Control::unread);
    }

    @Test
    void aMoveThatMakesNoSenseIsAMistakeAtTheLineThatItWrote() {
        Panel panel = panel(Duel.moved(Map.of("rules.start-die", "d20")));
        List<String> lines = panel.text().lines().toList();
        assertThat(panel.mistakes())
                .extracting(mistake -> lines.get(mistake.line() - 1))
                .containsOnly("  start-die: d20");
    }

    private static Panel panel(Edits edits) {
        return Panel.of(new EditedScenario(Folder.of(Path.of("")), edits));
    }

    private static Map<String, Control> controls(Edits edits) {
        return panel(edits).reading().groups().stream()
                .flatMap(group -> group.controls().stream())
                .collect(Collectors.toMap(Control::path, control -> control));
    }
}
