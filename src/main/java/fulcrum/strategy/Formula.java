package fulcrum.strategy;

import fulcrum.input.Refusal;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.scenario.InvalidScenario;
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
import org.jspecify.annotations.Nullable;

/** A condition or a measure. It is parsed when first checked, and again only if a name that it reads has gone. */
public final class Formula {
    public static final Kind<Formula> KIND =
            new Kind.Text<>("an expression", text -> new Formula(text.text(), text.at()));

    private record Parsed(Expression expression, List<Expression> parts, Set<String> names) {}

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
                Expression expression = Parser.parse(text, at, vocabulary);
                known = new Parsed(expression, expression.parts(), namesIn(expression));
                parsed = known;
            }
            for (Expression part : known.parts()) {
                if (part instanceof Expression.Chance chance) {
                    checkChance(chance, vocabulary);
                } else if (part instanceof Expression.Binary binary
                        && binary.operator().compares()) {
                    checkPercent(binary.left(), binary.right(), vocabulary);
                    checkPercent(binary.right(), binary.left(), vocabulary);
                }
            }
            return true;
        } catch (Refusal refusal) {
            mistakes.add(at, refusal);
            return false;
        }
    }

    /** The keys of the names that it reads. */
    public Set<String> names() {
        return parsed().names();
    }

    /** Whether it is a yes or no, rather than a number. */
    public boolean isTruth() {
        return parsed().expression().isTruth();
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

    private Parsed parsed() {
        return Objects.requireNonNull(parsed, "A formula must be checked before it is used");
    }

    private static Set<String> namesIn(Expression expression) {
        Set<String> names = new LinkedHashSet<>();
        expression.visit(part -> {
            if (part instanceof Expression.Word word) {
                names.add(word.key());
            }
        });
        return names;
    }

    private void checkChance(Expression.Chance chance, Vocabulary vocabulary) {
        if (!namesIn(chance.odds()).stream()
                .allMatch(key -> vocabulary.constant(key).isPresent())) {
            return;
        }
        Quantity odds = new Evaluator(
                        new Script(), key -> Ratio.of(vocabulary.constant(key).orElseThrow()), this)
                .number(chance.odds());
        if (Evaluator.isNoChance(odds).isCertain()) {
            throw new InvalidScenario(
                    at.shifted(chance.column()), "`chance` takes a number from 0 to 1, such as 0.4 or 40%.");
        }
    }

    private void checkPercent(Expression one, Expression other, Vocabulary vocabulary) {
        if (one instanceof Expression.Word word
                && other instanceof Expression.Literal literal
                && !literal.percent()
                && literal.number().compareTo(BigDecimal.ONE) > 0
                && vocabulary.isShare(word.key())) {
            throw new InvalidScenario(
                    at.shifted(literal.column()),
                    Words.quoted(word.key()) + " lies between 0 and 1, so a `%` is missing: write "
                            + Words.quoted(literal.number().toPlainString() + "%") + ".");
        }
    }
}
