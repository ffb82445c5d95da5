package fulcrum.strategy;

import fulcrum.input.Refusal;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.language.Syntax;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A measure, or a condition of a game that is written in Java: an expression in which every name is a number. It is
 * parsed when first checked, and again only if a name that it reads has gone.
 */
public final class Formula {
    public static final Kind<Formula> KIND =
            new Kind.Text<>("an expression", text -> new Formula(text.text(), text.at()));

    private static final List<String> FUNCTIONS = List.of("chance", "min", "max", "floor", "ceil", "round", "abs");

    private record Parsed(Expr expression, List<Expr> parts, Set<String> names) {}

    private final String text;
    private final Location at;
    private volatile @Nullable Parsed parsed;

    Formula(String text, Location at) {
        this.text = text;
        this.at = at;
    }

    /** Says whether it is sound, and reports why not. Only then may it be asked anything else. */
    public boolean check(Vocabulary vocabulary, Mistakes mistakes) {
        try {
            Parsed known = parsed;
            if (known == null || !known.names().stream().allMatch(vocabulary::knows)) {
                Expr expression = Syntax.expression(text, at, vocabulary::knows);
                requireNumber(expression, vocabulary);
                known = new Parsed(expression, expression.all().toList(), namesIn(expression));
                parsed = known;
            }
            for (Expr part : known.parts()) {
                if (isChance(part)) {
                    checkChance(part, vocabulary);
                } else if (part instanceof Expr.Binary binary
                        && binary.operator().compares()) {
                    checkPercent(binary.left(), binary.right(), vocabulary);
                    checkPercent(binary.right(), binary.left(), vocabulary);
                }
            }
            return true;
        } catch (SourceError error) {
            mistakes.add(error.at().location(), error.cause());
        } catch (Refusal refusal) {
            mistakes.add(at, refusal);
        }
        return false;
    }

    Expr syntax() {
        return Objects.requireNonNull(parsed).expression();
    }

    /** The keys of the names that it reads. */
    public Set<String> names() {
        return parsed().names();
    }

    /** Whether it is a yes or no, rather than a number. */
    public boolean isTruth() {
        return isTruth(parsed().expression());
    }

    /** Writes the steps that work it out. */
    public Quantity value(Rules rules, Function<String, Quantity> names) {
        return new Evaluator(rules, names, this).number(parsed().expression());
    }

    /** Whether it is read and holds. Where it is not read, it draws no chance and cannot fail. */
    public Flag holdsIf(Flag read, Rules rules, Function<String, Quantity> names) {
        return new Evaluator(rules, names, this).andThen(read, parsed().expression());
    }

    public Location at() {
        return at;
    }

    @Override
    public String toString() {
        return text;
    }

    static boolean isTruth(Expr expression) {
        return expression instanceof Expr.Binary binary
                ? binary.operator().givesTruth()
                : expression instanceof Expr.Not || expression instanceof Expr.Truth || isChance(expression);
    }

    static boolean isChance(Expr expression) {
        return expression instanceof Expr.Call call && call.name().key().equals("chance");
    }

    private Parsed parsed() {
        return Objects.requireNonNull(parsed, "A formula must be checked before it is used");
    }

    private static Set<String> namesIn(Expr expression) {
        return expression
                .all()
                .flatMap(part -> part instanceof Expr.Name name ? Stream.of(name.key()) : Stream.empty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static void requireNumber(Expr expression, Vocabulary vocabulary) {
        List<Expr> numbers = expression.children();
        if (expression instanceof Expr.Member member) {
            throw unknown(member.all().reduce(member, (outer, inner) -> inner).at(), vocabulary);
        } else if (expression instanceof Expr.Name name && !vocabulary.knows(name.key())) {
            throw unknown(name.at(), vocabulary);
        } else if (expression instanceof Expr.Call call) {
            checkCall(call);
        } else if (expression instanceof Expr.Binary test
                && test.operator() == Operator.IN
                && isListOrRange(test.right())) {
            numbers = Stream.concat(Stream.of(test.left()), test.right().children().stream())
                    .toList();
        } else if (!isArithmetic(expression)) {
            throw new SourceError(expression.at(), "only numbers and conditions can stand here.");
        }
        numbers.forEach(number -> requireNumber(number, vocabulary));
    }

    private static boolean isListOrRange(Expr expression) {
        return expression instanceof Expr.Listed
                || (expression instanceof Expr.Binary binary && binary.operator() == Operator.RANGE);
    }

    private static boolean isArithmetic(Expr expression) {
        return expression instanceof Expr.Binary binary
                ? binary.operator() != Operator.RANGE && binary.operator() != Operator.IN
                : isTruth(expression)
                        || expression instanceof Expr.Numeral
                        || expression instanceof Expr.Name
                        || expression instanceof Expr.Conditional;
    }

    /** The name is taken with its dots and hyphens, as the one that was meant would have them. */
    private static SourceError unknown(Place at, Vocabulary vocabulary) {
        String typed = at.line().substring(at.offset()).split("[^\\p{L}\\p{N}_.-]|-(?![\\p{L}\\p{N}])", 2)[0];
        return new SourceError(at, vocabulary.unknown(typed));
    }

    private static void checkCall(Expr.Call call) {
        String name = call.name().key();
        if (!FUNCTIONS.contains(name)) {
            throw new SourceError(
                    call.at(), Words.unknown("function", call.name().text(), FUNCTIONS));
        }
        boolean several = name.equals("min") || name.equals("max");
        if (several ? call.arguments().size() < 2 : call.arguments().size() != 1) {
            throw new SourceError(
                    call.at(),
                    Words.quoted(name) + " takes "
                            + (several
                                    ? "two or more numbers."
                                    : "one number. Write decimals with a point, not a comma."));
        }
    }

    private void checkChance(Expr chance, Vocabulary vocabulary) {
        if (!namesIn(chance).stream().allMatch(key -> vocabulary.constant(key).isPresent())) {
            return;
        }
        Evaluator evaluator = new Evaluator(
                new Script(), key -> Ratio.of(vocabulary.constant(key).orElseThrow()), this);
        if (evaluator
                .calculator()
                .isNoChance(evaluator.number(chance.children().get(0)))
                .isCertain()) {
            throw new SourceError(chance.at(), "`chance` takes a number from 0 to 1, such as 0.4 or 40%.");
        }
    }

    private static void checkPercent(Expr one, Expr other, Vocabulary vocabulary) {
        if (one instanceof Expr.Name name
                && other instanceof Expr.Numeral numeral
                && !numeral.percent()
                && numeral.number().compareTo(BigDecimal.ONE) > 0
                && vocabulary.isShare(name.key())) {
            throw new SourceError(
                    numeral.at(),
                    Words.quoted(name.key()) + " lies between 0 and 1, so a `%` is missing: write "
                            + Words.quoted(numeral.number().toPlainString() + "%") + ".");
        }
    }
}
