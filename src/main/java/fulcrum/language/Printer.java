package fulcrum.language;

import fulcrum.language.Expr.Operator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes syntax as a designer would type it, with no more brackets than it needs. */
public final class Printer {
    /** From loosest to tightest. */
    private enum Level {
        CONDITIONAL,
        OR,
        AND,
        NOT,
        COMPARISON,
        RANGE,
        SUM,
        PRODUCT,
        PREFIX,
        ATOM;

        Level tighter() {
            return values()[ordinal() + 1];
        }
    }

    private Printer() {}

    public static String of(StrategyLine line) {
        return line.option().text()
                + pick(line.pick())
                + line.condition().map(test -> " if " + at(Level.OR, test)).orElse("");
    }

    public static String of(Expr expression) {
        return at(Level.CONDITIONAL, expression);
    }

    private static String pick(StrategyLine.Pick pick) {
        if (pick instanceof StrategyLine.Extreme extreme) {
            return extreme.largest() ? " max" : " min";
        } else if (pick instanceof StrategyLine.Ordered ordered) {
            return " " + keys(ordered.keys());
        } else if (pick instanceof StrategyLine.Wanted wanted) {
            return " " + at(Level.OR, wanted.value());
        }
        return pick instanceof StrategyLine.AtRandom ? " random" : "";
    }

    private static String keys(List<Expr.SortKey> keys) {
        return keys.stream()
                .map(key -> (key.highest() ? "highest " : "lowest ") + at(Level.OR, key.key()))
                .collect(Collectors.joining(" then "));
    }

    private static String at(Level least, Expr expression) {
        return levelOf(expression).compareTo(least) < 0 ? "(" + bare(expression) + ")" : bare(expression);
    }

    private static Level levelOf(Expr expression) {
        if (expression instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case OR -> Level.OR;
                case AND -> Level.AND;
                case RANGE -> Level.RANGE;
                case PLUS, MINUS -> Level.SUM;
                case TIMES, OVER, MOD -> Level.PRODUCT;
                default -> Level.COMPARISON;
            };
        } else if (expression instanceof Expr.Rolled || expression instanceof Expr.RolledPool) {
            return Level.PREFIX;
        } else if (expression instanceof Expr.Not) {
            return Level.NOT;
        }
        return expression instanceof Expr.Conditional ? Level.CONDITIONAL : Level.ATOM;
    }

    private static String bare(Expr expression) {
        if (expression instanceof Expr.Binary binary) {
            Level own = levelOf(binary);
            boolean chains = own != Level.COMPARISON && own != Level.RANGE;
            return at(chains ? own : own.tighter(), binary.left())
                    + sign(binary.operator())
                    + at(own.tighter(), binary.right());
        } else if (expression instanceof Expr.Not not) {
            return "not " + at(Level.NOT, not.operand());
        } else if (expression instanceof Expr.Conditional choice) {
            return at(Level.OR, choice.ifTrue()) + " if " + at(Level.OR, choice.condition()) + " else "
                    + of(choice.ifFalse());
        } else if (expression instanceof Expr.Rolled rolled) {
            return "roll " + at(Level.ATOM, rolled.dice());
        } else if (expression instanceof Expr.RolledPool pool) {
            return "roll " + at(Level.ATOM, pool.count()) + " of " + at(Level.ATOM, pool.dice());
        } else if (expression instanceof Expr.Member member) {
            return at(Level.ATOM, member.owner()) + "." + member.name().text();
        } else if (expression instanceof Expr.Index index) {
            return at(Level.ATOM, index.owner()) + "[" + of(index.index()) + "]";
        } else if (expression instanceof Expr.Call call) {
            boolean selects = call.arguments().size() == 1 && call.arguments().get(0) instanceof Expr.Selection;
            return call.name().text() + "("
                    + (selects ? selection((Expr.Selection) call.arguments().get(0)) : listed(call.arguments())) + ")";
        } else if (expression instanceof Expr.Selection selection) {
            return "[" + selection(selection) + "]";
        } else if (expression instanceof Expr.Listed list) {
            return "[" + listed(list.items()) + "]";
        } else if (expression instanceof Expr.Mapped map) {
            return IntStream.range(0, map.keys().size())
                    .mapToObj(
                            i -> of(map.keys().get(i)) + ": " + of(map.values().get(i)))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return leaf(expression);
    }

    private static String leaf(Expr expression) {
        if (expression instanceof Expr.Numeral numeral) {
            return numeral.percent()
                    ? numeral.number().movePointRight(2).toPlainString() + "%"
                    : numeral.number().toPlainString();
        } else if (expression instanceof Expr.Name name) {
            return name.text();
        } else if (expression instanceof Expr.Word word) {
            return '"' + word.text() + '"';
        } else if (expression instanceof Expr.Dice dice) {
            return dice.roll().text();
        }
        return expression instanceof Expr.Truth truth ? Boolean.toString(truth.holds()) : "none";
    }

    private static String selection(Expr.Selection selection) {
        return selection.lead().map(lead -> of(lead) + " for ").orElse("")
                + selection.item().text() + " in " + at(Level.RANGE, selection.source())
                + selection.where().map(test -> " where " + of(test)).orElse("")
                + (selection.order().isEmpty() ? "" : " by " + keys(selection.order()));
    }

    private static String listed(List<Expr> items) {
        return items.stream().map(Printer::of).collect(Collectors.joining(", "));
    }

    private static String sign(Operator operator) {
        return switch (operator) {
            case PLUS -> " + ";
            case MINUS -> " - ";
            case TIMES -> " * ";
            case OVER -> " / ";
            case MOD -> " mod ";
            case RANGE -> "..";
            case BELOW -> " < ";
            case AT_MOST -> " <= ";
            case EQUAL -> " == ";
            case UNEQUAL -> " != ";
            case AT_LEAST -> " >= ";
            case ABOVE -> " > ";
            case IN -> " in ";
            case AND -> " and ";
            case OR -> " or ";
        };
    }
}
