package fulcrum.analysis.audit;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The audit as a classifier of small games. A game's first line may say how many conflicts it "Plays", and what the
 * audit "Finds": the detector, and the planted cause that its sentence must name.
 */
class ClassifierTest {
    private static final Path GAMES = Path.of("src/test/resources/audit");
    private static final Audit AUDIT = new Audit(Audit.DETECTORS, 5);
    private static final Effort EFFORT = Effort.of(new Effort.Trials(1));

    @TempDir
    Path folder;

    static List<Path> sound() throws IOException {
        return games("sound");
    }

    static List<Path> flawed() throws IOException {
        return games("flawed");
    }

    @ParameterizedTest
    @MethodSource("sound")
    void aSoundGameGetsNoFlawAndNoWarning(Path game) throws IOException {
        String rules = Files.readString(game);
        String disguised = rules.replaceFirst("(    might = .*\n)(    grace = .*\n)", "$2$1")
                .replaceFirst("(    option rock.*\n)(    option paper.*\n)", "$2$1")
                .replace("might", "zeal")
                .replace("wits", "art")
                .replace("hp", "vigour")
                .replace("steps", "miles");

        for (List<Detection> found : List.of(audit(rules, "ann", "bob"), audit(disguised, "zed", "amy"))) {
            assertThat(found).noneMatch(Detection::isSkipped);
            assertThat(faults(found)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("flawed")
    void aPlantedFlawIsFoundWithItsCauseAndNothingElseIs(Path game) throws IOException {
        String rules = Files.readString(game);
        Matcher planted = Pattern.compile("Finds (\\S+): (\\S+)").matcher(rules);
        assertThat(planted.find()).isTrue();

        assertThat(faults(audit(rules, "ann", "bob")))
                .singleElement()
                .asString()
                .startsWith(planted.group(1) + ": ")
                .contains(" " + planted.group(2));
    }

    @Test
    void theManualGivesBothCounts() throws IOException {
        assertThat(Files.readString(Path.of("docs/balance.md")))
                .contains("0 of " + sound().size() + " ", flawed().size() + " of " + flawed().size() + " ");
    }

    private static List<String> faults(List<Detection> found) {
        return found.stream()
                .filter(one -> one.severity().isFault())
                .map(one -> one.detector().name() + ": " + one.diagnosis().sentence())
                .toList();
    }

    private List<Detection> audit(String rules, String first, String second) throws IOException {
        Matcher plays = Pattern.compile("Plays (\\d+)").matcher(rules);
        Files.writeString(folder.resolve(first + ".rules"), rules);
        Path file = Files.writeString(
                folder.resolve(first + ".yaml"), """
                game: %1$s.rules
                characters: {%1$s: {}, %2$s: {}}
                conflicts: [{sides: [%1$s, %2$s], repeat: %3$s}]
                """.formatted(first, second, plays.find() ? plays.group(1) : "1"));
        return AUDIT.detect(AUDIT.evidence(Scenario.read(Source.file(file)), EFFORT));
    }

    private static List<Path> games(String kind) throws IOException {
        try (Stream<Path> files = Files.list(GAMES.resolve(kind))) {
            return files.sorted().toList();
        }
    }
}
