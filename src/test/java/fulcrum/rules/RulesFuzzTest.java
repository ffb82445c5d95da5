package fulcrum.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.dice.Progress;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Any text gives a game or a message with a place. {@code -Dtexts=50000} tries more of them. */
class RulesFuzzTest {
    private static final Pattern PIECE = Pattern.compile("\"[^\"\n]*\"|[\\w%]+|[-+<>=!]=|\\.\\.|\\S");
    private static final List<String> STRAYS = List.of(
            "(", ")", "[", "]", "{", "}", ":", ",", ".", "\"", "|", ";", "\n", "\t", "\u0000", "é", "🎲", "-", "=",
            "if");
    private static final List<String> VALUES = List.of(
            "none",
            "0",
            "-1",
            "0.5",
            "999999999999999",
            "true",
            "\"x\"",
            "\"\"",
            "[]",
            "pool([])",
            "{}",
            "{1: 2}",
            "d6",
            "[[]]",
            "[none]",
            "[d6, 1]",
            "(1..0)",
            "everyone",
            "sides",
            "sides[1]",
            "cast[1]",
            "rules",
            "scene",
            "me",
            "(roll d2)",
            "(roll 2 of d2)",
            "odds(roll d2 > 1)",
            "random([none, 1])",
            "random([1, \"x\"])",
            "random([cast[1], sides[1]])",
            "random([d2, none])",
            "random([[1], none])",
            "random([0.5, 1])");

    @Test
    void aDamagedFileGivesAGameOrAMessageWithAPlace() throws IOException {
        List<String> sound = sound();
        int texts = Integer.getInteger("texts", 600);
        int games = 0;
        for (int seed = 0; seed < texts; seed++) {
            String text = damaged(sound, seed);
            try {
                games += plays(text) ? 1 : 0;
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError("Seed " + seed + ":\n" + text, fault);
            }
        }
        assertThat(games).as("texts that reach the drivers").isBetween(texts / 20, texts / 2);
    }

    static List<String> sound() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : LanguageTest.answers()) {
            texts.add(Files.readString(file).replaceAll(" *#.*", ""));
        }
        for (String game : List.of("pig", "cards", "volley", "secret-stakes", "conquest", "five-of-a-kind")) {
            texts.add(Files.readString(Path.of("scenarios", game, game + ".rules"))
                    .replaceAll(" *#.*", ""));
        }
        return texts;
    }

    static boolean plays(String text) {
        try {
            Scenario scenario = Scenario.read(Source.text("fuzz.rules", text));
            Narrator.tell(scenario.compile(Play.TOLD).program(), 1, 1);
            Sampler.of(scenario.compile(Play.AS_WRITTEN).program()).play(1, 0, 64, 1, Progress.IGNORED);
            return true;
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).containsPattern("^fuzz\\.rules( \\(alone\\))?:\\d+|In some trials|2\\^61");
            return false;
        }
    }

    static String damaged(List<String> sound, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        String text = any(sound, random);
        for (int harms = 1 + random.nextInt(4) / 3; harms > 0; harms--) {
            List<MatchResult> pieces = PIECE.matcher(text).results().toList();
            List<MatchResult> operands = pieces.stream()
                    .filter(piece -> piece.group().matches("\\w{1,2}|\".*|\\d.*"))
                    .toList();
            int kind = random.nextInt(10);
            MatchResult piece = any(kind < 6 && !operands.isEmpty() ? operands : pieces, random);
            String other = switch (kind) {
                case 6 -> "";
                case 7 -> any(STRAYS, random);
                case 8 -> any(pieces, random).group();
                default -> any(VALUES, random);
            };
            List<String> lines = new ArrayList<>(text.lines().toList());
            Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
            text = kind == 9
                    ? String.join("\n", lines)
                    : text.substring(0, piece.start()) + other + text.substring(piece.end());
        }
        return text;
    }

    private static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
