package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;

/** What a value may be. Validation, the manual, schemas and sliders all read this. */
public sealed interface Kind<T> permits Kind.Single, ListOf, MapOf, Form, Kind.AsTyped {
    Kind<Name> NAME = new Text<>("a name", text -> Name.of(text.text(), text.at()));
    Kind<String> TEXT = new Text<>("any text", Node.Text::text);

    /** Throws a {@link fulcrum.input.Refusal} if the node is not of this kind. */
    T read(Node node, String label, Reader reader);

    /** In a few words: "a whole number from 1 to 10". */
    String describe();

    static <E extends Enum<E>> OneOf<E> oneOf(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return new OneOf<>(constants.stream().map(Words::of).toList(), constants);
    }

    /** One number, word or piece of text. */
    sealed interface Single<T> extends Kind<T> {
        T parse(Node.Text text, String label);

        @Override
        default T read(Node node, String label, Reader reader) {
            if (!(node instanceof Node.Text text) || text.isBlank()) {
                throw new Refusal(Words.quoted(label) + " needs " + describe()
                        + (node.isBlank() ? "." : ", not " + Words.quoted(node.yaml()) + "."));
            }
            return parse(text, label);
        }
    }

    record Whole(int min, int max) implements Single<Integer> {
        @Override
        public Integer parse(Node.Text text, String label) {
            BigDecimal number = new Decimal(min, max, false).parse(text, label);
            if (number.scale() > 0) {
                throw new Refusal(Words.quoted(label) + " must be a whole number, not " + text.text() + ".");
            }
            return number.intValueExact();
        }

        @Override
        public String describe() {
            return "a whole number from " + min + " to " + max;
        }
    }

    /** Any number within the bounds; {@code percent} if it is best shown as a percentage. */
    record Decimal(int min, int max, boolean percent) implements Single<BigDecimal> {
        private static final int PLACES = 9;

        @Override
        public BigDecimal parse(Node.Text text, String label) {
            BigDecimal number = Numerals.decimal(text.text());
            boolean low = number.compareTo(BigDecimal.valueOf(min)) < 0;
            if (low || number.compareTo(BigDecimal.valueOf(max)) > 0) {
                String hint = !low && max == 1 && !text.text().endsWith("%") ? " Is a `%` missing?" : "";
                throw new Refusal(Words.quoted(label) + " must be at " + (low ? "least " : "most ")
                        + shown(low ? min : max) + ", not " + text.text() + "." + hint);
            }
            // A sweep or a spreadsheet may hand over a third to sixteen places.
            return number.scale() > PLACES
                    ? number.setScale(PLACES, RoundingMode.DOWN).stripTrailingZeros()
                    : number;
        }

        @Override
        public String describe() {
            return (percent ? "a chance from " : "a number from ") + shown(min) + " to " + shown(max);
        }

        private String shown(int bound) {
            return percent ? 100L * bound + "%" : Integer.toString(bound);
        }
    }

    /** One of a few words, each with the value at the same position. */
    record OneOf<T>(List<String> words, List<T> values) implements Single<T> {
        @Override
        public T parse(Node.Text text, String label) {
            String key = Words.key(text.text());
            for (int i = 0; i < words.size(); i++) {
                if (Words.key(words.get(i)).equals(key)) {
                    return values.get(i);
                }
            }
            throw new Refusal(Words.quoted(label) + " cannot be " + Words.quoted(text.text()) + ". "
                    + Words.nearest(key, words)
                            .map(word -> Words.didYouMean(text.text(), word))
                            .orElse("Choose from " + Words.listed(words) + "."));
        }

        @Override
        public String describe() {
            return "one of " + String.join(", ", words);
        }
    }

    record YesNo() implements Single<Boolean> {
        @Override
        public Boolean parse(Node.Text text, String label) {
            return switch (Words.key(text.text())) {
                case "true", "yes", "on" -> true;
                case "false", "no", "off" -> false;
                default -> throw new Refusal(Words.quoted(label) + " must be true or false, not " + text.text() + ".");
            };
        }

        @Override
        public String describe() {
            return "true or false";
        }
    }

    /** Text with a grammar of its own. The parser throws a {@link fulcrum.input.Refusal} that says what is wrong. */
    record Text<T>(String describe, Function<Node.Text, T> parser) implements Single<T> {
        @Override
        public T parse(Node.Text text, String label) {
            return parser.apply(text);
        }
    }

    /** Anything, left for someone else to read. */
    record AsTyped(String describe) implements Kind<Node> {
        @Override
        public Node read(Node node, String label, Reader reader) {
            return node;
        }
    }
}
