package fulcrum.rules.oracle;

import fulcrum.dice.Distribution;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.rules.oracle.Plain.Exact;
import fulcrum.rules.oracle.Plain.FieldGroup;
import fulcrum.rules.oracle.Plain.Holder;
import fulcrum.rules.oracle.Plain.Sequence;
import fulcrum.rules.oracle.Plain.Stopped;
import fulcrum.scenario.Words;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/** Works out expressions, for the plain interpreter. */
record PlainExpressions(PlainTrial trial) {
    private static final int MOST_PARTS_OF_A_CHANCE = 10_000;

    Plain value(Expr expression, Names names) {
        if (expression instanceof Expr.Name name) {
            return named(name.key(), names);
        } else if (expression instanceof Expr.Member member) {
            return member(value(member.owner(), names), member.name().key(), names.strategy());
        } else if (expression instanceof Expr.Index index) {
            return itemAt(value(index.owner(), names), value(index.index(), names));
        } else if (expression instanceof Expr.Call call) {
            return trial.statements.call(call, names);
        } else if (expression instanceof Expr.Not not) {
            return Plain.of(!value(not.operand(), names).holds());
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary, names);
        } else if (expression instanceof Expr.Conditional choice) {
            return value(value(choice.condition(), names).holds() ? choice.ifTrue() : choice.ifFalse(), names);
        } else if (expression instanceof Expr.Rolled rolled) {
            return roll(value(rolled.dice(), names));
        } else if (expression instanceof Expr.RolledPool rolled) {
            int count = value(rolled.count(), names).whole();
            Plain dice = value(rolled.dice(), names);
            return Plain.pool(
                    IntStream.range(0, count).mapToObj(i -> roll(dice)).toList());
        } else if (expression instanceof Expr.Listed list) {
            return Plain.list(values(list.items(), names));
        } else if (expression instanceof Expr.Mapped map) {
            return new Plain.Lookup(values(map.keys(), names), values(map.values(), names));
        } else if (expression instanceof Expr.Selection selection) {
            return select(selection, value(selection.source(), names), names);
        } else if (expression instanceof Expr.Numeral numeral) {
            return new Exact(new BigFraction(
                    numeral.number().unscaledValue(),
                    BigInteger.TEN.pow(numeral.number().scale())));
        } else if (expression instanceof Expr.Truth truth) {
            return Plain.of(truth.holds());
        } else if (expression instanceof Expr.Word word) {
            return new Plain.Text(Words.key(word.text()));
        }
        return expression instanceof Expr.Dice dice ? new Plain.Rollable(dice.roll()) : Plain.NONE;
    }

    List<Plain> values(List<Expr> expressions, Names names) {
        return expressions.stream().map(each -> value(each, names)).toList();
    }

    /** A condition that is left out holds. */
    boolean holds(Optional<Expr> condition, Names names) {
        return condition.map(test -> value(test, names).holds()).orElse(true);
    }

    Sequence select(Expr.Selection selection, Plain source, Names names) {
        record Kept(Plain item, BigFraction[] keys) {}
        List<Kept> kept = new ArrayList<>();
        for (Plain item : source.items()) {
            Names inner = names.with(selection.item().key(), item);
            if (holds(selection.where(), inner)) {
                BigFraction[] keys = selection.order().stream()
                        .map(key -> value(key.key(), inner).number().multiply(key.highest() ? -1 : 1))
                        .toArray(BigFraction[]::new);
                kept.add(new Kept(
                        selection.lead().map(lead -> value(lead, inner)).orElse(item), keys));
            }
        }
        kept.sort((a, b) -> Arrays.compare(a.keys(), b.keys()));
        return new Sequence(
                kept.stream().map(Kept::item).toList(),
                source.isPool()
                        && selection.lead().isEmpty()
                        && selection.order().isEmpty());
    }

    Plain member(Plain owner, String key, boolean strategy) {
        if (owner instanceof FieldGroup group) {
            return member(group.holder(), group.key() + "." + key, false);
        }
        Holder holder = owner.as(Holder.class);
        String whole = wholeName(holder, key).orElse(key);
        Decl.Field field = strategy && holder.kind.equals(PlainTrial.CHARACTER) && trial.book.readings.containsKey(key)
                ? trial.book.readings.get(key)
                : trial.book.fieldsOf(holder.kind).get(whole);
        if (field != null) {
            return List.of(Decl.Role.MEANS, Decl.Role.READING, Decl.Role.REPORT).contains(field.role())
                    ? value(field.value().orElseThrow(), Names.of(field, holder))
                    : holder.fields.get(whole);
        }
        return switch (key) {
            case "name" -> new Plain.Text(holder.name);
            case "side" -> trial.sideOf(holder);
            case "foes" -> Plain.list(trial.standing(other -> trial.sideOf(other) != trial.sideOf(holder)));
            case "allies" ->
                Plain.list(trial.standing(other -> other != holder && trial.sideOf(other) == trial.sideOf(holder)));
            case "members" -> Plain.list(trial.sides.get(holder));
            case "standing" -> Plain.list(trial.standing(trial.sides.get(holder)::contains));
            case "leader" ->
                PlainFunctions.first(member(holder, "standing", false).items());
            default -> new FieldGroup(holder, key);
        };
    }

    /** Of the field whose name this is, or ends. */
    Optional<String> wholeName(Holder holder, String key) {
        Set<String> keys = trial.book.fieldsOf(holder.kind).keySet();
        String ending = "." + key;
        return keys.contains(key)
                ? Optional.of(key)
                : keys.stream().filter(whole -> whole.endsWith(ending)).findFirst();
    }

    Plain itemAt(Plain owner, Plain position) {
        if (owner instanceof FieldGroup) {
            return member(owner, position.as(Plain.Text.class).key(), false);
        }
        List<Plain> items = owner.items();
        int place = owner instanceof Plain.Lookup || position instanceof Plain.Text
                ? items.stream().map(position::matches).toList().indexOf(true)
                : position.whole() - 1;
        if (place < 0 || place >= items.size()) {
            throw new Stopped("no such place");
        }
        return (owner instanceof Plain.Lookup map ? map.values() : items).get(place);
    }

    static Plain add(Plain left, boolean adds, Plain right) {
        if (!(left instanceof Sequence sequence)) {
            return new Exact(left.number().add(right.number().multiply(adds ? 1 : -1)));
        }
        List<Plain> items = new ArrayList<>(sequence.items());
        List<Plain> others =
                right instanceof Sequence ? right.items() : right.equals(Plain.NONE) ? List.of() : List.of(right);
        others.forEach(adds ? items::add : items::remove);
        return sequence.pool() ? Plain.pool(items) : Plain.list(items);
    }

    static BigFraction floor(BigFraction number) {
        return new BigFraction(
                number.bigDecimalValue(0, RoundingMode.FLOOR.ordinal()).toBigInteger());
    }

    private Plain named(String key, Names names) {
        Map<String, Plain> block = names.having(key);
        Holder self = names.self();
        if (block != null) {
            return block.get(key);
        } else if (self != null && key.equals("me")) {
            return self;
        } else if (self != null
                && (wholeName(self, key).isPresent()
                        || (names.strategy() && trial.book.readings.containsKey(key))
                        || List.of("foes", "allies", "side").contains(key))) {
            return member(self, key, names.strategy());
        }
        return switch (key) {
            case "rules" -> trial.settings;
            case "scene" -> trial.scene;
            case "sides" -> Plain.list(List.copyOf(trial.sides.keySet()));
            case "everyone" -> Plain.list(trial.standing(anyone -> true));
            case "cast" -> Plain.list(List.copyOf(trial.strategies.keySet()));
            case "contested" ->
                Plain.of(trial.standing(anyone -> true).stream()
                                .map(trial::sideOf)
                                .distinct()
                                .count()
                        > 1);
            case "session" -> Plain.of(trial.session);
            case "conflicts-left" -> Plain.of(trial.conflictsLeft);
            default ->
                trial.rows.containsKey(key)
                        ? Plain.list(trial.rows.get(key))
                        : member(
                                wholeName(trial.settings, key).isPresent() ? trial.settings : trial.shared, key, false);
        };
    }

    private Plain roll(Plain dice) {
        Distribution odds = dice.as(Plain.Rollable.class).roll().distribution();
        int[] faces = odds.outcomes().toArray();
        return Plain.of(faces[
                trial.luck.byChance(Arrays.stream(faces)
                        .mapToObj(face -> new BigFraction(odds.chance(face), MOST_PARTS_OF_A_CHANCE))
                        .toList())]);
    }

    private Plain binary(Expr.Binary binary, Names names) {
        Operator operator = binary.operator();
        Plain left = value(binary.left(), names);
        if ((operator == Operator.AND && !left.holds()) || (operator == Operator.OR && left.holds())) {
            return Plain.of(left.holds());
        }
        Plain right = value(binary.right(), names);
        if ((operator == Operator.OVER || operator == Operator.MOD) && !right.holds()) {
            throw new Stopped("dividing by zero");
        }
        return switch (operator) {
            case AND, OR -> Plain.of(right.holds());
            case PLUS, MINUS -> add(left, operator == Operator.PLUS, right);
            case TIMES -> new Exact(left.number().multiply(right.number()));
            case OVER -> new Exact(left.number().divide(right.number()));
            case MOD ->
                new Exact(left.number()
                        .subtract(floor(left.number().divide(right.number())).multiply(right.number())));
            case RANGE ->
                Plain.list(IntStream.rangeClosed(left.whole(), right.whole())
                        .mapToObj(Plain::of)
                        .toList());
            case IN -> Plain.of(right.items().stream().anyMatch(left::matches));
            case EQUAL -> Plain.of(left.matches(right));
            case UNEQUAL -> Plain.of(!left.matches(right));
            case BELOW -> Plain.of(left.number().compareTo(right.number()) < 0);
            case AT_MOST -> Plain.of(left.number().compareTo(right.number()) <= 0);
            case AT_LEAST -> Plain.of(left.number().compareTo(right.number()) >= 0);
            case ABOVE -> Plain.of(left.number().compareTo(right.number()) > 0);
        };
    }
}
