package fulcrum.strategy;

import fulcrum.input.Refusal;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.StrategyLine;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a priority list.
 *
 * @param count how many, for an action that takes a count; {@link #MAX} for as many as possible
 * @param name the {@linkplain Words#key key} of the name, for an action that takes one
 */
public record Line(String text, Location at, Action action, int count, String name, Optional<Formula> condition) {
    public static final int MAX = 1_000_000;
    private static final Pattern IF = Pattern.compile("(?i)[\\h\\s]if(?=[\\h\\s(]|$)");

    static Line parse(Node.Text typed, String decision, List<Action> actions) {
        String text = typed.text();
        Matcher split = IF.matcher(text);
        boolean conditional = split.find();
        String head = (conditional ? text.substring(0, split.start()) : text).strip();
        Optional<Formula> condition = conditional
                ? Optional.of(new Formula(
                        text.substring(split.end()).strip(), typed.at().shifted(start(text, split.end()))))
                : Optional.empty();
        for (int end = Math.min(head.length(), Limits.NAME_LENGTH); end > 0; end--) {
            if (end < head.length() && !Words.isSeparator(head.charAt(end))) {
                continue;
            }
            String key = Words.key(head.substring(0, end));
            for (Action action : actions) {
                if (action.name().equals(key) && !Words.isSeparator(head.charAt(end - 1))) {
                    String rest =
                            head.substring(Math.min(head.length(), end + 1)).strip();
                    return new Line(text, typed.at(), action, count(action, rest), Words.key(rest), condition);
                }
            }
        }
        List<String> known = actions.stream().map(Action::name).toList();
        String word = Words.nearest(head, known).isPresent() ? head : head.split(" ", 2)[0];
        throw new Refusal(Words.unknown(Words.quoted(decision) + " action", word, known));
    }

    /** As a syntax tree, once its condition has been checked. */
    public StrategyLine syntax() {
        Place place = new Place(at, text, 0);
        StrategyLine.Pick pick = switch (action.takes()) {
            case COUNT ->
                count == MAX
                        ? new StrategyLine.Extreme(place, true)
                        : new StrategyLine.Wanted(new Expr.Numeral(place, BigDecimal.valueOf(count), false));
            case NAME -> new StrategyLine.Wanted(new Expr.Name(place, name, name));
            case NOTHING, PICK -> new StrategyLine.First();
        };
        return new StrategyLine(
                new Expr.Name(place, action.name(), action.name()), pick, condition.map(Formula::syntax));
    }

    private static int start(String text, int from) {
        return text.length() - text.substring(from).stripLeading().length();
    }

    private static int count(Action action, String rest) {
        String name = action.name();
        if (action.takes() == Action.Takes.NOTHING && !rest.isEmpty()) {
            throw new Refusal(
                    "only `if CONDITION` can follow " + Words.quoted(name) + ", not " + Words.quoted(rest) + ".");
        }
        if (action.takes() == Action.Takes.NAME && rest.isEmpty()) {
            throw new Refusal(Words.quoted(name) + " needs a name after it: " + action.meaning() + ".");
        }
        if (action.takes() != Action.Takes.COUNT) {
            return 1;
        }
        if (Words.key(rest).equals("max")) {
            return MAX;
        }
        try {
            return new Kind.Whole(1, MAX).parse(new Node.Text(rest, Location.of(name)), name);
        } catch (Refusal notACount) {
            throw new Refusal("write `" + name + " N`, with a whole number of at least 1, or `" + name
                    + " max`; then `if CONDITION`, if there is one.");
        }
    }
}
