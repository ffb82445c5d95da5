package fulcrum.rules.write;

import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Mapping;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.rules.value.Symbolics;
import fulcrum.rules.value.Unreachable;
import fulcrum.scenario.Words;
import fulcrum.strategy.Calculator;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.util.List;
import java.util.Optional;

/** Writes the steps that work out an expression. */
final class Expressions {
    private final Writer writer;

    Expressions(Writer writer) {
        this.writer = writer;
    }

    Symbolic evaluate(Expr expression, Scope<Local> scope) {
        Emitter out = writer.out.at(expression.at());
        if (expression instanceof Expr.Name name) {
            return name(name, scope);
        } else if (expression instanceof Expr.Member member) {
            Optional<Expr> meant = scope.inFull(member, writer.book);
            if (meant.isPresent()) {
                return evaluate(meant.get(), scope);
            }
            Symbolic owner = evaluate(member.owner(), scope);
            out.at(member.at());
            return writer.members.read(owner, member.name(), scope.strategy());
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary, scope);
        } else if (expression instanceof Expr.Call call) {
            return writer.calls.call(call, scope, true);
        } else if (expression instanceof Expr.Index index) {
            Symbolic owner = evaluate(index.owner(), scope);
            Symbolic position = evaluate(index.index(), scope);
            out.at(index.at());
            return itemAt(owner, position);
        } else if (expression instanceof Expr.Not not) {
            return Num.of(writer.holds(not.operand(), scope).not());
        } else if (expression instanceof Expr.Conditional choice) {
            return conditional(choice, scope);
        } else if (expression instanceof Expr.Rolled rolled) {
            return new RollExpressions(writer, scope).roll(rolled);
        } else if (expression instanceof Expr.RolledPool rolled) {
            return new RollExpressions(writer, scope).pool(rolled);
        } else if (expression instanceof Expr.Selection selection) {
            return writer.selections.select(selection, source(selection.source(), scope), scope);
        } else if (expression instanceof Expr.Listed list) {
            Items items = Items.listOf(all(list.items(), scope));
            return Sequences.limited(out.at(list.at()), items);
        } else if (expression instanceof Expr.Mapped map) {
            return new Mapping(all(map.keys(), scope), all(map.values(), scope));
        }
        return literal(expression);
    }

    List<Symbolic> all(List<Expr> expressions, Scope<Local> scope) {
        return expressions.stream()
                .map(expression -> evaluate(expression, scope))
                .toList();
    }

    Quantity number(Expr expression, Scope<Local> scope) {
        Symbolic value = evaluate(expression, scope);
        return Symbolics.number(writer.out.at(expression.at()), value);
    }

    /** @param what as a message names it: "a number of dice" */
    Value whole(Expr expression, String what, Scope<Local> scope) {
        Symbolic value = evaluate(expression, scope);
        return Symbolics.whole(writer.out.at(expression.at()), value, what);
    }

    /** What is to be gone through: a list, a pool or a range. A group gives its names. */
    Symbolic source(Expr expression, Scope<Local> scope) {
        Symbolic value = evaluate(expression, scope);
        Emitter out = writer.out.at(expression.at());
        return value instanceof Group group
                ? writer.members.names(group)
                : value instanceof Span ? value : Sequences.items(out, value);
    }

    Items items(Expr expression, Scope<Local> scope) {
        return Sequences.items(writer.out, source(expression, scope));
    }

    /** @param between whether a range holds the fractions between its ends too, even if those are whole */
    Flag isAmong(Symbolic item, Expr values, boolean between, Scope<Local> scope) {
        if (item instanceof Num number && values instanceof Expr.Binary range && range.operator() == Operator.RANGE) {
            Calculator calculator = writer.out.calculator();
            Num from = new Num(number(range.left(), scope), false);
            Num to = new Num(number(range.right(), scope), false);
            boolean anyBetween = between
                    || number.whole().isPresent()
                    || from.whole().isEmpty()
                    || to.whole().isEmpty();
            Flag listed = anyBetween
                    ? Flag.YES
                    : calculator.compare(
                            Operator.EQUAL, number.quantity(), Quantity.of(calculator.floor(number.quantity())));
            return listed.and(calculator.compare(Operator.AT_LEAST, number.quantity(), from.quantity()))
                    .and(calculator.compare(Operator.AT_MOST, number.quantity(), to.quantity()));
        }
        return Sequences.contains(writer.out, source(values, scope), item);
    }

    Symbolic itemAt(Symbolic owner, Symbolic position) {
        Emitter out = writer.out;
        if (owner instanceof Group group) {
            return Merge.byAtom(
                    out,
                    fieldName(position),
                    word -> writer.members.field(
                            group.holder(), writer.members.inGroup(group, word.key(), word.text())));
        } else if (owner instanceof Mapping map) {
            return matching(
                    map.keys(),
                    map.values(),
                    position,
                    position instanceof Symbolic.Num number && number.whole().isEmpty()
                            ? "this looks up a key that the map lacks. The key can be a fraction, so it may need `floor(...)`."
                            : "this looks up a key that the map lacks. Test for it first, with `in`.");
        }
        Items items = Sequences.items(out, owner);
        if (position instanceof OneOf name && name.sample().sort() == Atom.Sort.WORD) {
            List<Symbolic> rows = items.entries().stream().map(Entry::value).toList();
            if (name.isFixed()
                    && rows.stream().allMatch(Symbolic::isFixed)
                    && Sequences.contains(out, Items.listOf(rows), name).isImpossible()) {
                throw out.error(Words.unknown(
                        "row",
                        name.sample().text(),
                        rows.stream().map(Spelling::of).toList()));
            }
            return matching(rows, rows, position, "this looks up a name that no row has.");
        }
        return Sequences.at(out, items, placeIn(items, position));
    }

    OneOf fieldName(Symbolic word) {
        return Symbolics.atom(
                writer.out,
                word,
                sort -> sort == Atom.Sort.WORD || sort == Atom.Sort.ROW || sort == Atom.Sort.CHARACTER,
                "a word that names a field");
    }

    /** From 0. A trial fails if the list has no such place. */
    Value placeIn(Items items, Symbolic position) {
        Value place = Symbolics.whole(writer.out, position, "a place in a list");
        writer.out.failIf(
                items.entries().isEmpty() ? Flag.YES : place.below(1).or(place.above(items.count())),
                "this asks for a place that the list lacks. Its places run from 1 to its `count(...)`.");
        return place.minus(1);
    }

    /** {@code +} or {@code -}, of numbers or of items. */
    Symbolic add(Symbolic left, boolean adds, Symbolic right) {
        Emitter out = writer.out;
        Symbolic sum = Symbolics.definite(out, left, "a number, a list or a pool");
        if (sum instanceof Items || sum instanceof Span) {
            return adds
                    ? Sequences.plus(out, Sequences.items(out, sum), right)
                    : Sequences.minus(out, Sequences.items(out, sum), right);
        }
        return new Num(
                out.calculator()
                        .calculate(
                                adds ? Operator.PLUS : Operator.MINUS,
                                Symbolics.number(out, sum),
                                Symbolics.number(out, right)),
                false);
    }

    private Symbolic matching(List<Symbolic> keys, List<Symbolic> values, Symbolic wanted, String ifMissing) {
        List<Flag> matches = keys.stream()
                .map(key -> Symbolics.equal(writer.out, wanted, key))
                .toList();
        writer.out.failIf(Flag.any(matches, match -> match).not(), ifMissing);
        return Merge.firstThatHolds(writer.out, matches, values);
    }

    private Symbolic literal(Expr expression) {
        if (expression instanceof Expr.Numeral numeral) {
            return new Num(Ratio.of(numeral.number()), false);
        } else if (expression instanceof Expr.Truth truth) {
            return Num.of(Flag.of(truth.holds()));
        } else if (expression instanceof Expr.Word word) {
            return OneOf.of(writer.out.atoms().word(word.text()));
        }
        return expression instanceof Expr.Dice dice
                ? OneOf.of(writer.out.atoms().dice(dice.roll()))
                : OneOf.NONE;
    }

    private Symbolic name(Expr.Name name, Scope<Local> scope) {
        Optional<Symbolic> param = scope.strategy() ? writer.variants.param(name.key()) : Optional.empty();
        if (param.isPresent()) {
            return param.get();
        }
        Optional<Local> variable = scope.variable(name.key());
        if (variable.isPresent()) {
            return variable.get().get();
        }
        return switch (scope.homeOf(name.key(), writer.book)) {
            case SELF, NOWHERE ->
                writer.members.read(scope.self().orElseThrow().value().get(), name, scope.strategy());
            case SETTINGS -> writer.members.field(section(Owner.SETTINGS), name.key());
            case SHARED -> writer.members.field(section(Owner.SHARED), name.key());
            case TABLE ->
                Items.listOf(writer.store.given().rows(name.key()).stream()
                        .map(OneOf::of)
                        .toList());
            case SECTION -> section(name.key().equals("rules") ? Owner.SETTINGS : Owner.SCENE);
            case GLOBAL -> writer.cast.global(name.key());
        };
    }

    private OneOf section(Owner owner) {
        return OneOf.of(writer.store.section(owner));
    }

    private Symbolic conditional(Expr.Conditional choice, Scope<Local> scope) {
        Emitter out = writer.out;
        Flag holds = writer.holds(choice.condition(), scope);
        Optional<Symbolic> ifTrue = out.valueIf(holds, () -> evaluate(choice.ifTrue(), scope));
        Optional<Symbolic> ifFalse = out.valueIf(holds.not(), () -> evaluate(choice.ifFalse(), scope));
        return ifTrue.isPresent() && ifFalse.isPresent()
                ? Merge.either(out.at(choice.at()), holds, ifTrue.get(), ifFalse.get())
                : ifTrue.or(() -> ifFalse).orElseThrow(Unreachable::new);
    }

    private Symbolic binary(Expr.Binary binary, Scope<Local> scope) {
        Emitter out = writer.out;
        Operator operator = binary.operator();
        if (operator == Operator.AND || operator == Operator.OR) {
            Flag first = writer.holds(binary.left(), scope);
            Flag second = out.andThen(
                    operator == Operator.AND ? first : first.not(), () -> writer.holds(binary.right(), scope));
            return Num.of(operator == Operator.AND ? second : first.or(second));
        } else if (operator == Operator.RANGE) {
            return new Span(
                    whole(binary.left(), "each end of a range", scope),
                    whole(binary.right(), "each end of a range", scope));
        }
        Symbolic left = evaluate(binary.left(), scope);
        if (operator == Operator.IN) {
            return Num.of(isAmong(left, binary.right(), false, scope));
        }
        Symbolic right = evaluate(binary.right(), scope);
        out.at(binary.at());
        return switch (operator) {
            case EQUAL -> Num.of(Symbolics.equal(out, left, right));
            case UNEQUAL -> Num.of(Symbolics.equal(out, left, right).not());
            case PLUS, MINUS -> add(left, operator == Operator.PLUS, right);
            case TIMES, OVER, MOD ->
                out.unlessLeft(() -> new Num(
                        out.calculator().calculate(operator, Symbolics.number(out, left), Symbolics.number(out, right)),
                        false));
            default ->
                Num.of(out.calculator().compare(operator, Symbolics.number(out, left), Symbolics.number(out, right)));
        };
    }
}
