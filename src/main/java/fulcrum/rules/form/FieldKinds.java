package fulcrum.rules.form;

import fulcrum.dice.Roll;
import fulcrum.input.Refusal;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Range;
import fulcrum.rules.check.Type;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kind of value that a scenario may write for a field of a rules file. */
final class FieldKinds {
    private static final int LARGEST = 1_000_000_000;
    private static final Kind<Roll> DICE =
            new Kind.Text<>("dice, such as 2d6 or 1d8+3", text -> Roll.parse(text.text()));

    private static final Kind<Roll> SINGLE_DIE =
            new Kind.Text<>("a die, such as d8 or d{0,0,1,4,4,6}", text -> singleDie(text.text()));

    private FieldKinds() {}

    static Kind<?> of(Type type, Decl.Field field) {
        return switch (type.sort()) {
            case NUMBER -> new Kind.Whole(end(field, 0, -LARGEST), end(field, 1, LARGEST));
            case FRACTION ->
                new Kind.Decimal(
                        end(field, 0, -LARGEST),
                        end(field, 1, LARGEST),
                        field.typed().endsWith("%") && end(field, 1, LARGEST) == 1);
            case TRUTH -> new Kind.YesNo();
            case WORD ->
                domainWords(field, type).isEmpty()
                        ? Kind.NAME
                        : new Kind.OneOf<>(domainWords(field, type), domainWords(field, type));
            case DICE ->
                field.domain()
                                .filter(domain -> domain.values().mentions("single-dice"))
                                .isPresent()
                        ? SINGLE_DIE
                        : DICE;
            case ROW, CHARACTER -> Kind.NAME;
            case LIST, POOL ->
                new ListOf<>(of(type.each(), field), field.value().isEmpty() ? 1 : 0, Limits.ENTRIES);
            default ->
                new Kind.Text<>(
                        "a number or a word",
                        text -> text.text().matches("[-+]?[\\d.]+%?") ? Numerals.decimal(text.text()) : text.text());
        };
    }

    /** Play may set a field to more words than a scenario may write. */
    private static List<String> domainWords(Decl.Field field, Type type) {
        List<String> listed = field.domain().stream()
                .flatMap(domain -> domain.values().children().stream())
                .flatMap(item -> item instanceof Expr.Word word ? Stream.of(word.text()) : Stream.empty())
                .toList();
        return listed.isEmpty() ? type.words() : listed;
    }

    /** The lower or upper end of what may be written, where that is typed as a number. */
    private static int end(Decl.Field field, int which, int otherwise) {
        return field.domain()
                .map(Decl.Domain::values)
                .filter(values -> values instanceof Expr.Binary range && range.operator() == Operator.RANGE)
                .flatMap(range -> range.children().get(which) instanceof Expr.Numeral end
                        ? Optional.of(end.number())
                        : Optional.empty())
                .map(number -> (int) new Range(-LARGEST, LARGEST)
                        .clamp(number.setScale(0, which == 0 ? RoundingMode.FLOOR : RoundingMode.CEILING)
                                .longValue()))
                .orElse(otherwise);
    }

    private static Roll singleDie(String typed) {
        Roll roll =
                Roll.parse(typed.chars().allMatch(Character::isDigit) ? "d" + typed : typed.toLowerCase(Locale.ROOT));
        if (roll.faces().isEmpty()) {
            throw new Refusal(Words.quoted(typed) + " is not one plain die, such as d8 or d{0,0,1,4,4,6}.");
        }
        return roll;
    }
}
