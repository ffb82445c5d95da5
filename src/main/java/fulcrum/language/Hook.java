package fulcrum.language;

import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A block that Fulcrum itself plays, beside the conflict. It is kept as a rule, under a key that no rule can have. */
public enum Hook {
    FEWEST_SIDES("check fewest-sides"),
    CHECK_SCENARIO("check scenario"),
    CHECK_CONFLICT("check conflict"),
    CHECK_SLIPS("check slips"),
    PLOTS_AFTER_CONFLICT("plots after conflict"),
    PLOTS_AFTER_TRIAL("plots after trial"),
    RESOURCE("audit resource"),
    GAME_MASTER("audit game-master"),
    HARM("audit harm"),
    HARMED("audit harmed"),
    HARMS_TO_REMOVE("audit harms-to-remove"),
    STATS("creation stats"),
    POINTS("creation points"),
    RANGE("creation range"),
    TESTS("creation tests"),
    GROWS("creation grows"),
    CHOICES("creation choices"),
    KIT("creation kit");

    private final String words;

    Hook(String words) {
        this.words = words;
    }

    /** @param section the first of its words */
    static Hook named(String section, Expr.Name rest) {
        List<Hook> all = Stream.of(values())
                .filter(hook -> hook.words.startsWith(section + " "))
                .toList();
        return all.stream()
                .filter(hook -> Words.key(hook.words).equals(section + "-" + rest.key()))
                .findFirst()
                .orElseThrow(() -> new SourceError(
                        rest.at(),
                        Words.unknown(
                                "part of " + Words.quoted(section) + " named",
                                rest.text(),
                                all.stream()
                                        .map(hook -> hook.words
                                                .substring(section.length() + 1)
                                                .replace('-', '_'))
                                        .toList())));
    }

    public static Optional<Hook> of(Decl.Rule rule) {
        return Stream.of(values())
                .filter(hook -> hook.key().equals(rule.name().key()))
                .findFirst();
    }

    public String key() {
        return words + ":";
    }

    /** Whether it is one word in quotes, which can be read with no scenario at all. */
    public boolean isWord() {
        return this == RESOURCE || this == GAME_MASTER || this == HARM;
    }

    boolean givesValue() {
        return this == FEWEST_SIDES || (isAboutCharacter() && this != HARMED && this != KIT);
    }

    List<String> parameters() {
        return this == TESTS || this == GROWS ? List.of("me", "stat") : isAboutCharacter() ? List.of("me") : List.of();
    }

    private boolean isAboutCharacter() {
        return compareTo(RESOURCE) >= 0;
    }
}
