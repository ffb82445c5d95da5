package fulcrum.language;

import fulcrum.language.Token.Kind;
import java.util.Map;
import java.util.Optional;

/** What people type who come from AnyDice, spreadsheets and Python, and what to write in its place. */
public final class Habits {
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("=", "write `==` here. One `=` sets a value, and two compare."),
            Map.entry("=>", "write `>=` here."),
            Map.entry("=<", "write `<=` here."),
            Map.entry("<>", "write `!=` here."),
            Map.entry("&", "write `and` here."),
            Map.entry("&&", "write `and` here."),
            Map.entry("|", "write `or` here."),
            Map.entry("||", "write `or` here."),
            Map.entry("!", "write `not` here."),
            Map.entry("%", "write `mod` here for a remainder, as in `round mod 2`."),
            Map.entry("//", "to divide and round down, write `floor(a / b)`. A comment starts with `#`."),
            Map.entry("**", "there are no powers. Write `x * x`."),
            Map.entry("^", "there are no powers. Write `x * x`."),
            Map.entry("++", "write `+= 1` here."),
            Map.entry("*=", "write it in full, as in `x = x * 2`."),
            Map.entry("/=", "write it in full and round it, as in `x = floor(x / 2)`."),
            Map.entry("?", "write a choice as `A if CONDITION else B`."),
            Map.entry("@", "for the highest die of a pool, write `dice[1]`."),
            Map.entry("is", "write `==` here, or `!=` for `is not`."),
            Map.entry("then", "write `:` here, and what happens after it."));

    private static final Map<String, String> STATEMENTS = Map.ofEntries(
            Map.entry("elif", "write `else if`."),
            Map.entry("elseif", "write `else if`."),
            Map.entry("elsif", "write `else if`."),
            Map.entry("def", "a rule starts with `rule NAME(a, b):`, at the left margin."),
            Map.entry("function", "a rule starts with `rule NAME(a, b):`, at the left margin."),
            Map.entry("var", "write `let`."),
            Map.entry("const", "write `let`."),
            Map.entry("print", "write `say \"...\"` to add a line to the story."),
            Map.entry("output", "write `track NAME = VALUE` to have a value measured."),
            Map.entry("continue", "there is no `continue`. Add `where CONDITION` to the `for`, or use an `if`."),
            Map.entry("pass", "a block needs no filler. Take this line out, with the `if` or `else` above it."),
            Map.entry("draw", "for a drawn conflict, write `tie sides`. To take a card, write `draw(deck)`."),
            Map.entry("loop", "write `for x in 1..6:`, `repeat 6:` or `while CONDITION:`."));

    private static final Map<String, String> FUNCTIONS = Map.ofEntries(
            Map.entry("len", "`count(xs)`"),
            Map.entry("length", "`count(xs)`"),
            Map.entry("size", "`count(xs)`"),
            Map.entry("countif", "`count(x in xs where CONDITION)`"),
            Map.entry("sumif", "`sum(x in xs where CONDITION)`"),
            Map.entry("range", "`1..n`, which holds both ends"),
            Map.entry("int", "`floor(x)`"),
            Map.entry("rounddown", "`floor(x)`"),
            Map.entry("roundup", "`ceil(x)`"),
            Map.entry("ceiling", "`ceil(x)`"),
            Map.entry("mod", "`a mod b`"),
            Map.entry("if", "`A if CONDITION else B`"),
            Map.entry("rand", "`chance(50%)`, or `roll d6`"),
            Map.entry("randint", "`roll d6`, or `random(1..6)`"),
            Map.entry("randbetween", "`roll d6`, or `random(1..6)`"),
            Map.entry("choice", "`random(xs)`"),
            Map.entry("shuffle", "`shuffled(xs)`"),
            Map.entry("sorted", "`[x in xs by lowest KEY]`"),
            Map.entry("sign", "`(x > 0) - (x < 0)`"),
            Map.entry("clamp", "`min(most, max(least, x))`"),
            Map.entry("explode", "`d6!!`"),
            Map.entry("d", "`random(1..n)`"),
            Map.entry("print", "`say \"...\"`"));

    private Habits() {}

    /** How to write what a function of another tool does. */
    public static Optional<String> forFunction(String key) {
        return Optional.ofNullable(FUNCTIONS.get(key)).map(spelling -> "Write " + spelling + ".");
    }

    static Optional<String> forStatement(Token first) {
        return Optional.ofNullable(first.type() == Kind.NAME ? STATEMENTS.get(first.key()) : null);
    }

    /** Why the token at the cursor cannot stand there, if a habit explains it. */
    static Optional<String> at(Cursor cursor) {
        Token found = cursor.peek();
        Token before = cursor.peek(-1);
        if (found.is("//") && (cursor.position() == 0 || before.endsLine() || before.type() == Kind.INDENT)) {
            return Optional.of("a comment starts with `#`.");
        }
        if (found.is("of") && cursor.peek(1).type() == Kind.DICE) {
            return Optional.of("put a number of dice that is worked out in brackets, as in `roll (n + 1) of d6`.");
        }
        if (found.is(",")
                && cursor.peek(1).type() == Kind.NUMBER
                && cursor.peek(1).start() == found.end()) {
            return Optional.of("a comma cannot stand here. Write decimals with a point, as in `0.5`.");
        }
        if (found.type() == Kind.DICE && (before.is(")") || before.type() == Kind.NAME)) {
            return Optional.of("for a number of dice that is worked out, write `roll N of " + found.text()
                    + "`. That is a pool, which `sum(...)` adds up.");
        }
        if (before.type() == Kind.NUMBER && before.text().endsWith("%") && found.type() == Kind.NUMBER) {
            return Optional.ofNullable(SIGNS.get("%"));
        }
        return Optional.ofNullable(
                found.type() == Kind.SIGN || found.type() == Kind.NAME ? SIGNS.get(found.key()) : null);
    }
}
