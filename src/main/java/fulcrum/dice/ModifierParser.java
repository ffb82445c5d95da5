package fulcrum.dice;

import fulcrum.dice.Selection.Keep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the modifiers of one pool or group, and refuses those that Roll20 and Foundry would read differently. */
final class ModifierParser {
    /** What a modifier does, in the order in which they apply. */
    private enum Stage {
        REROLL,
        EXPLODE,
        KEEP,
        COUNT;

        String verb() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Modifier(Stage stage, int at, String text) {}

    private final RollCursor cursor;
    private final Ambiguities ambiguous;
    private final List<Modifier> written = new ArrayList<>();
    private final List<Keep> keeps = new ArrayList<>();
    private Faces successes = Faces.NONE;
    private Faces failures = Faces.NONE;
    private Rerolls rerolls = Rerolls.NONE;
    private Explosion explosion = Explosion.NONE;

    /** The cursor is at the start of the pool or group. */
    ModifierParser(RollCursor cursor) {
        this.cursor = cursor;
        ambiguous = new Ambiguities(cursor, cursor.position());
    }

    /** The cursor is after the die, whose sides begin at {@code sidesAt}. */
    Pool pool(Term count, Die die, int sidesAt) {
        boolean more = true;
        while (more) {
            more = takeReroll(die, count) || takeExplosion(die) || takeSelection();
        }
        Pool pool = new Pool(count, die, rerolls, explosion, selection());
        refuseOtherOrder(pool);
        if (failures.named() && !successes.named()) {
            boolean plain = written.stream().allMatch(modifier -> modifier.stage() == Stage.COUNT);
            throw ambiguous.failuresAlone(
                    first(Stage.COUNT).at(),
                    die.faceOnSide().applyAsInt(die.sides() / 2),
                    plain ? ambiguous.withFailuresMarked(sidesAt, die, failures) : Optional.empty());
        }
        if (pool.keepsOne()) {
            refuseCriticalRange();
        }
        refuseBareComparison(pool.keepsOne());
        return pool;
    }

    /** The cursor is after the closing brace. {@code typed} gives the text of any pool within the braces. */
    Term group(List<Term> rolls, Function<Pool, String> typed) {
        int end = cursor.position();
        boolean more = true;
        while (more) {
            more = takeSelection();
        }
        if (failures.named() && !successes.named()) {
            throw ambiguous.failuresAlone(first(Stage.COUNT).at(), 1, Optional.empty());
        }
        if (rolls.size() == 1 && rolls.get(0).mostDice() > 1) {
            Optional<DiceSum> sum = DiceSum.of(rolls.get(0));
            if (!keeps.isEmpty()) {
                return keptDice(sum, end);
            }
            if (successes.named() || cursor.seesComparison()) {
                cursor.moveTo(successes.named() ? end + "cs".length() : end);
                throw ambiguous.bracedSum(
                        end,
                        RollComparison.ahead(cursor),
                        sum.map(DiceSum::pools).orElse(List.of()).stream()
                                .map(typed)
                                .toList(),
                        sum.map(DiceSum::bonus).orElse(0));
            }
        }
        Group group = new Group(rolls, selection());
        refuseBareComparison(group.keepsOne());
        return group;
    }

    private DiceSum keptDice(Optional<DiceSum> braced, int end) {
        DiceSum sum = braced.filter(it -> it.bonus() == 0 || !successes.named())
                .filter(DiceSum::hasSeparateDice)
                .orElseThrow(() -> ambiguous.noSeparateDice(end));
        DiceSum kept = new DiceSum(sum.pools(), sum.bonus(), selection());
        refuseBareComparison(kept.keepsOne());
        return kept;
    }

    private Selection selection() {
        return new Selection(List.copyOf(keeps), successes, failures);
    }

    private boolean takeReroll(Die die, Term count) {
        int at = cursor.position();
        boolean once = cursor.take("ro");
        if (!once && !cursor.take("rr")) {
            if (cursor.take("r")) {
                throw ambiguous.bareReroll(die);
            }
            return false;
        }
        Optional<RollComparison> strict = RollComparison.ahead(cursor).filter(RollComparison::isStrict);
        if (once && strict.isPresent()) {
            throw ambiguous.strictReroll(at, strict.get(), die);
        }
        boolean bareNumber = cursor.seesDigit();
        Faces.Test faces = faces(once ? "to reroll, as in ro1 or ro<=2" : "to reroll, as in rr1 or rr<=2");
        Optional<RollComparison> next = RollComparison.ahead(cursor);
        if (!once && bareNumber && next.isPresent()) {
            throw ambiguous.limitOrTest(at, next.get(), /* rerolls= */ true, count.equals(new Term.Constant(1)));
        }
        if (!die.has(faces::test)) {
            throw ambiguous.rerollsNoFace(at, faces, die);
        }
        rerolls = once
                ? new Rerolls(rerolls.once().or(faces), rerolls.always())
                : new Rerolls(rerolls.once(), rerolls.always().or(faces));
        return note(Stage.REROLL, at);
    }

    private boolean takeExplosion(Die die) {
        int at = cursor.position();
        boolean joins = cursor.take("!!");
        boolean spelt = cursor.take("x");
        if (!joins && !spelt && !cursor.take("!")) {
            return false;
        }
        if (!spelt && cursor.seesComparison()) {
            throw ambiguous.comparisonAfterBang(at, joins);
        }
        boolean once = spelt && cursor.take("o");
        if (explosion.faces().named() && (explosion.joins() != joins || explosion.once() != once)) {
            throw cursor.refusal(at, "these dice already explode in another way; use only one of x, xo and !!");
        }
        String top = cursor.between(at, cursor.position());
        boolean loneX = spelt && !joins && !once;
        if (loneX && (cursor.sees("(") || cursor.seesDice())) {
            throw cursor.timesSign(at);
        }
        boolean bareNumber = cursor.seesDigit();
        Faces.Test faces = bareNumber || cursor.seesComparison()
                ? faces("that explode")
                : new Faces.Test(Operator.EQUAL, die.topFace());
        boolean canMultiply = loneX && bareNumber && !cursor.seesLetter();
        if (!die.has(faces::test)) {
            throw ambiguous.explodesNoFace(at, faces, top, canMultiply);
        }
        boolean before = cursor.hasSpaceBefore(at);
        boolean after = cursor.hasSpaceBefore(at + 1);
        if ((loneX && before && after) || (canMultiply && (before || after))) {
            throw ambiguous.spacedExplosion(at, canMultiply);
        }
        Optional<RollComparison> next = RollComparison.ahead(cursor);
        if (spelt && !joins && bareNumber && next.isPresent()) {
            throw ambiguous.limitOrTest(at, next.get(), /* rerolls= */ false, /* oneDie= */ false);
        }
        explosion = new Explosion(explosion.faces().or(faces), joins, once);
        return note(Stage.EXPLODE, at);
    }

    private boolean takeSelection() {
        int at = cursor.position();
        if (cursor.take("cs")) {
            successes = successes.or(faces("to count, as in cs>=4 or cs=6"));
            return note(Stage.COUNT, at);
        }
        if (cursor.take("df")) {
            failures = failures.or(faces("that take one off, as in df=1"));
            return note(Stage.COUNT, at);
        }
        if (cursor.take("kl")) {
            keep(false, false);
        } else if (cursor.take("kh") || cursor.take("k")) {
            keep(false, true);
        } else if (cursor.take("dl")) {
            keep(true, false);
        } else if (cursor.take("dh")) {
            keep(true, true);
        } else if (cursor.sees("d")) {
            throw cursor.refusal(at, "write dl to drop the lowest dice, dh to drop the highest, or + to add more dice");
        }
        return cursor.position() > at && note(Stage.KEEP, at);
    }

    private boolean note(Stage stage, int at) {
        return written.add(new Modifier(stage, at, cursor.between(at, cursor.position())));
    }

    private Modifier first(Stage stage) {
        return written.stream()
                .filter(modifier -> modifier.stage() == stage)
                .findFirst()
                .orElseThrow();
    }

    private void keep(boolean drops, boolean highest) {
        keeps.add(new Keep(drops, highest, cursor.seesDigit() ? cursor.number("how many dice") : 1));
    }

    private Faces.Test faces(String purpose) {
        Operator comparison = cursor.take(Operator.COMPARISONS).orElse(Operator.EQUAL);
        return new Faces.Test(comparison, cursor.signedNumber("the faces " + purpose));
    }

    /** Foundry applies modifiers as written. Counting changes no die, and nor does a keep that leaves none out. */
    private void refuseOtherOrder(Pool pool) {
        Stage reached = Stage.REROLL;
        for (Modifier modifier : written) {
            Stage stage = modifier.stage();
            if (stage == Stage.COUNT || (stage == Stage.KEEP && pool.keepsAll())) {
                continue;
            }
            if (stage.compareTo(reached) < 0) {
                String inOrder = written.stream()
                        .sorted(Comparator.comparing(Modifier::stage))
                        .map(Modifier::text)
                        .collect(Collectors.joining());
                throw ambiguous.order(
                        modifier.at(),
                        reached.verb(),
                        stage.verb(),
                        written.get(0).at(),
                        inOrder);
            }
            reached = stage;
        }
    }

    /** Roll20's character sheets write {@code 1d20cs>19}, which only colours the result. */
    private void refuseCriticalRange() {
        int end = cursor.position();
        for (Modifier modifier : written) {
            cursor.moveTo(modifier.at());
            Optional<RollComparison> strict = cursor.take("cs")
                    ? RollComparison.ahead(cursor).filter(RollComparison::isStrict)
                    : Optional.empty();
            if (strict.isPresent()) {
                throw ambiguous.criticalRange(modifier.at(), strict.get());
            }
        }
        cursor.moveTo(end);
    }

    /** Dice compared straight away with a number: Roll20 tests each die, and its {@code >} includes the number. */
    private void refuseBareComparison(boolean keepsOne) {
        Optional<RollComparison> test = selection().counts() ? Optional.empty() : RollComparison.ahead(cursor);
        if (test.isPresent() && !keepsOne) {
            throw ambiguous.eachOrTotal(test.get());
        }
        if (test.isPresent() && test.get().isStrict()) {
            throw ambiguous.strictTest(test.get());
        }
    }
}
