package fulcrum.rules.write;

import fulcrum.dice.Xoshiro;
import fulcrum.language.Expr;
import fulcrum.program.Flag;
import fulcrum.program.Phrase;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.scenario.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts expressions into words: for the story, for a message, and for the functions that make text. */
record Sentences(Writer writer, Scope<Local> scope) {
    /** Words in quotes stay just as they were typed, which a word that is a value need not. */
    Phrase phrase(Expr part) {
        if (part instanceof Expr.Word word) {
            return new Phrase(List.of(), unused -> word.text());
        }
        if (!(part instanceof Expr.Conditional choice)
                || !(choice.ifTrue() instanceof Expr.Word || choice.ifFalse() instanceof Expr.Word)) {
            return Spelling.phrase(writer.evaluate(part, scope));
        }
        Flag holds = writer.holds(choice.condition(), scope);
        if (holds.isCertain() || holds.isImpossible()) {
            return phrase(holds.isCertain() ? choice.ifTrue() : choice.ifFalse());
        }
        Phrase ifTrue = phraseIf(holds, choice.ifTrue());
        Phrase ifFalse = phraseIf(holds.not(), choice.ifFalse());
        int split = 1 + ifTrue.values().size();
        return new Phrase(
                Stream.of(List.of(holds.count()), ifTrue.values(), ifFalse.values())
                        .flatMap(List::stream)
                        .toList(),
                (numbers, luck) -> numbers[0] != 0
                        ? ifTrue.words().apply(Arrays.copyOfRange(numbers, 1, split), luck)
                        : ifFalse.words().apply(Arrays.copyOfRange(numbers, split, numbers.length), luck));
    }

    /** For parts that the scenario fixes. */
    String text(List<Expr> parts) {
        return parts.stream().map(part -> fixed(phrase(part))).collect(Collectors.joining());
    }

    Symbolic evaluate(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        Function<Integer, String> text = position -> text(List.of(arguments.get(position)));
        Optional<String> words = switch (call.name().key()) {
            case "joined" -> Optional.of(String.join(text.apply(1), each(arguments.get(0))));
            case "nearest" -> Words.nearest(text.apply(0), each(arguments.get(1)));
            case "unknown" -> Optional.of(Words.unknown(text.apply(0), text.apply(1), each(arguments.get(2))));
            default -> Optional.of(text(arguments));
        };
        return words.map(writer.out.atoms()::word).map(OneOf::of).orElse(OneOf.NONE);
    }

    private Phrase phraseIf(Flag read, Expr part) {
        return part instanceof Expr.Word
                ? phrase(part)
                : Spelling.phrase(writer.out
                        .valueIf(read, () -> writer.evaluate(part, scope))
                        .orElse(OneOf.NONE));
    }

    private List<String> each(Expr list) {
        Items items = writer.expressions.items(list, scope);
        fixed(Spelling.phrase(items));
        return items.entries().stream().map(entry -> Spelling.of(entry.value())).toList();
    }

    private String fixed(Phrase phrase) {
        if (!phrase.values().stream().allMatch(Value::isConstant)) {
            throw writer.out.error(
                    "text can be made only of what the scenario fixes, and play can change this. Use `say`.");
        }
        return phrase.words()
                .apply(
                        phrase.values().stream()
                                .mapToLong(value -> value.range().min())
                                .toArray(),
                        new Xoshiro(0, 0));
    }
}
