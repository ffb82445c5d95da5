package fulcrum.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteTest {
    private static final String CAST = """
            characters:
              a: {attributes: {physical: 4}}
              b: {attributes: {physical: 3}}
            conflicts: {attribute: physical, sides: [a, b]}
            """;

    @ParameterizedTest(name = "{0} with {1}")
    @CsvSource(delimiter = '|', textBlock = """
            rules: {cost: {die: 1}}  # dear    | cost.die=12       | rules: {cost: {die: 12}}  # dear
            rules: {cost: {die: 1}}            | cost.trait=2      | rules: {cost: {die: 1, trait: 2}}
            rules: {}                          | pot=winner        | rules: {pot: winner}
            Rules.Cost.Negative_Trait: "3"     | negative-trait=2  | Rules.Cost.Negative_Trait: 2
            rules:/  cost.die: 1 # 🎲/  # end  | cost.die=2        | rules:/  cost.die: 2 # 🎲/  # end
            rules:/    pot: bank # 🎲/# end    | cost.die=2        | rules:/    pot: bank # 🎲/    cost: {die: 2}/# end
            rules: # none yet                  | success=5         | rules: # none yet/  success: 5
            title: T # t                       | cost.die=2        | title: T # t//rules:/  cost: {die: 2}
            rules.ladder:/- d4 # low/- d6/- d8 | ladder=d6,d10     | rules.ladder:/# low/- d6/- d10
            rules.ladder:/- d6 # a/- d8 # b    | ladder=d4,d6,d8   | rules.ladder:/- d4/- d6 # a/- d8 # b
            rules.ladder:/- d4/# why/- d6 # a  | ladder=d6         | rules.ladder:/# why/- d6 # a
            rules.ladder: [d4, # a/  d6] # b   | ladder=d4,d6,d8   | rules.ladder: [d4, # a/  d6, d8] # b
            rules.ladder: [d6, # a/  d8] # b   | ladder=d4,d6      | rules.ladder: [d4, d6 # a/  ] # b
            rules.ladder: [/ d6, # a/ d8,/ ]   | ladder=d4,d6,d8,d10 | rules.ladder: [/ d4,/ d6, # a/ d8,/ d10,/ ]
            rules.ladder:/  - d6 # only        | ladder=d6,d8,d10  | rules.ladder:/  - d6 # only/  - d8/  - d10
            rules: {cost: {die: &c 2, heal: *c}} | cost.die=3      | rules: {cost: {die: 3, heal: 2}}
            """)
    void onlyTheValueChanges(String before, String assignment, String after) {
        assertThat(rewritten(file(before), assignment)).isEqualTo(file(after));
    }

    @Test
    void newLinesEndAsTheFilesOwnDo() {
        assertThat(rewritten(file("title: T").replace("\n", "\r\n"), "pot=bank"))
                .isEqualTo(file("title: T//rules:/  pot: bank").replace("\n", "\r\n"));
    }

    @Test
    void aLayoutThatWouldChangeItsMeaningIsRefused() {
        // A pair in a list is a map with no brackets, to which a second pair cannot be added.
        String text = """
                game: oneshot
                characters: {a: {}}
                conflicts: [check: {who: a, stat: speed, target: 15}]
                """;
        assertThatThrownBy(() -> rewritten(text, "1.repeat=2"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Type it into the YAML");
    }

    @Test
    void aListWhoseItemsAreBelowTheirDashesIsRefused() {
        assertThatThrownBy(() -> rewritten(file("rules.ladder:/-  # low/  d6"), "ladder=d4,d6"))
                .hasMessageContaining("Type it into the YAML");
    }

    @ParameterizedTest(name = "{0} without {1}")
    @CsvSource(delimiter = '|', textBlock = """
            rules: {pot: bank, success: 5}        | pot      | rules: {success: 5}
            rules: {pot: bank, success: 5}        | success  | rules: {pot: bank}
            rules: # mine/  pot: bank             | pot      | rules: {} # mine
            rules:/  cost.die: 2 # a/  pot: bank  | cost.die | rules:/  # a/  pot: bank
            """)
    void aKeyIsTakenOutAndItsCommentStays(String before, String path, String after) {
        Source source = Source.text("test.yaml", file(before));
        assertThat(Rewrite.without(source, Scenario.read(source).resolve(path).segments()))
                .map(Source::text)
                .contains(file(after));
    }

    @Property(tries = 80, seed = "8")
    void takingAKeyOutNeverLosesAComment(@ForAll("files") Source file, @ForAll long seed) {
        Scenario before = Scenario.read(file);
        List<Slot> given = before.slots().stream().filter(Slot::given).toList();
        Slot slot = given.get(new Random(seed).nextInt(given.size()));
        Optional<Source> shorter = Rewrite.without(file, slot.segments());
        Assume.that(shorter.isPresent());
        assertThat(comments(shorter.orElseThrow())).isEqualTo(comments(file));
        assertThat(shorter.orElseThrow().text()).isNotEqualTo(file.text());
    }

    /** The oracle is the override that {@code --set} makes, which never looks at the text. */
    @Property(tries = 80, seed = "8")
    void theTextMeansWhatTheOverridesDoAndKeepsItsComments(@ForAll("files") Source file, @ForAll long seed) {
        Random random = new Random(seed);
        Scenario overridden = Scenario.read(file);
        Source text = file;
        for (int move = 0; move < 4; move++) {
            Change change = anyChange(overridden, random);
            try {
                overridden = overridden.with(List.of(change));
            } catch (InvalidScenario meaningless) {
                continue;
            }
            text = Rewrite.of(text, change);
            assertThat(values(Scenario.read(text))).isEqualTo(values(overridden));
            assertThat(comments(text)).isEqualTo(comments(file));
            assertThat(text.text().lines().filter(String::isBlank).count())
                    .isGreaterThanOrEqualTo(
                            file.text().lines().filter(String::isBlank).count());
        }
    }

    @Provide
    Arbitrary<Source> files() {
        List<Source> shipped = Games.all().stream()
                .flatMap(game -> Stream.concat(Stream.of(Games.template(game)), Games.examples(game).values().stream()))
                .toList();
        List<Source> awkward = Stream.of("block", "dotted", "aliases", "including")
                .map(name -> Source.resource(RewriteTest.class, "/layouts/" + name + ".yaml"))
                .flatMap(file -> Stream.of(file, file.edited(file.text().strip().replace("\n", "\r\n"))))
                .toList();
        return Arbitraries.oneOf(Arbitraries.of(shipped), Arbitraries.of(awkward));
    }

    /** As often of a value that is written as of one that is not. */
    private static Change anyChange(Scenario scenario, Random random) {
        boolean given = random.nextBoolean();
        List<Slot> slots = scenario.slots().stream()
                .filter(slot -> slot.given() == given && !candidates(slot).isEmpty())
                .toList();
        Slot slot = slots.get(random.nextInt(slots.size()));
        List<String> values = candidates(slot);
        return Change.of(slot, values.get(random.nextInt(values.size())));
    }

    private static List<String> candidates(Slot slot) {
        if (slot.kind() instanceof Kind.OneOf<?> choice) {
            return choice.words();
        }
        if (slot.kind() instanceof Kind.Whole) {
            return List.of("1", "2", "10");
        }
        if (slot.kind() instanceof Kind.Decimal) {
            return List.of("0.25", "70%");
        }
        return switch (slot.field().name()) {
            case "gm", "explode" -> List.of("true", "false");
            case "ladder" -> List.of("d6", "d4, d6, d8, d10, d12", "[d6, \"d{0,1,5}\"]");
            case "specializations" -> List.of("[]", "cover, dodging");
            case "title" -> List.of("A: \"b\"", "- Zoë");
            default -> List.of();
        };
    }

    private static Map<String, String> values(Scenario scenario) {
        Map<String, String> values = new TreeMap<>();
        scenario.slots().forEach(slot -> values.put(slot.path(), slot.shown()));
        return values;
    }

    private static List<String> comments(Source source) {
        return source.text()
                .lines()
                .filter(line -> line.contains("#"))
                .map(line -> line.substring(line.indexOf('#')))
                .toList();
    }

    private static String file(String lines) {
        return "game: balance-of-power\n" + lines.replace('/', '\n') + "\n" + CAST;
    }

    private static String rewritten(String text, String assignment) {
        Source source = Source.text("test.yaml", text);
        return Rewrite.of(
                        source, Scenario.read(source).set(assignment).changes().get(0))
                .text();
    }
}
