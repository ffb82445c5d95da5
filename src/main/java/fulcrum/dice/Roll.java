package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A roll written in dice notation, such as {@code 4d6kh3} or {@code 10d10x10cs>=8}, and its exact odds. */
public final class Roll {
    /** An endless tail is cut where all the rest of it, added to 1, would leave a double unchanged. */
    private static final double UNSEEN = 0x1p-56;

    /** Windows' cmd.exe leaves single quotes on an argument, and a word processor curls them. */
    private static final Pattern QUOTED = Pattern.compile("(?s)\\A\\s*['‘](.*)['’]\\s*\\z");

    private final String text;
    private final Term term;
    private final Distribution distribution;
    private final boolean bounded;

    private Roll(String text, Term term, Odds odds) {
        this.text = text;
        this.term = term;
        distribution = odds.cutAt(UNSEEN);
        bounded = !odds.endlessBelow() && !odds.endlessAbove();
    }

    /**
     * Reads a roll and works out its odds.
     *
     * @throws Refusal if the text is no roll, could mean two things, or is past a limit
     */
    public static Roll parse(String typed) {
        if (typed.length() > RollLimits.CHARACTERS) {
            throw new Refusal(
                    "the roll is too long: the limit is " + RollLimits.written(RollLimits.CHARACTERS) + " characters");
        }
        String text = unquoted(typed);
        Term term = Parser.parse(text);
        try {
            return new Roll(text.strip(), term, term.odds(new Algebra()));
        } catch (Refusal reason) {
            throw new Refusal("cannot roll \"" + text + "\": " + reason.getMessage());
        }
    }

    /** Without the single quotes that a shell left around it. */
    public static String unquoted(String typed) {
        return QUOTED.matcher(typed).replaceFirst("$1");
    }

    /** The roll as it was typed. */
    public String text() {
        return text;
    }

    /** How the roll was read, as a phrase: "4 dice with 6 sides, keeping the highest 3, added up". */
    public String words() {
        return term.words();
    }

    public Distribution distribution() {
        return distribution;
    }

    /** Whether the roll has a lowest and a highest result. If not, its distribution's endless tail has been cut. */
    public boolean bounded() {
        return bounded;
    }

    /** If the roll is one die with no modifiers, the number on each of its sides, lowest first. */
    public Optional<List<Integer>> faces() {
        return term instanceof Pool pool && pool.isOnePlainDie()
                ? Optional.of(pool.die().faces())
                : Optional.empty();
    }

    /**
     * Faces that give this total, drawn with their true chances: "6, 5, 3, 1 dropped". Empty if they would say no more
     * than the total does, or if it is too rare to find any.
     */
    public Optional<String> facesOf(long total, Xoshiro luck) {
        return term instanceof Pool pool && pool.isOnePlainDie()
                ? Optional.empty()
                : HandRoller.faces(term, total, luck).filter(faces -> !faces.equals(Long.toString(total)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Roll that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
