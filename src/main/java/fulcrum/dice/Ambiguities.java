package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * The refusals of text that Roll20, Foundry and rulebooks read differently. Each offers the whole roll again, spelt for
 * either meaning. Positions are those of the cursor.
 */
final class Ambiguities {
    /** A longer list of faces is no help in a message. */
    private static final int MOST_FACES_LISTED = 20;

    private final RollCursor cursor;
    private final int start;

    /** For the pool or group that begins at {@code start}. */
    Ambiguities(RollCursor cursor, int start) {
        this.cursor = cursor;
        this.start = start;
    }

    /** {@code 4d6r1}, with the cursor after the {@code r}. */
    Refusal bareReroll(Die die) {
        int at = cursor.position() - 1;
        Optional<RollComparison> strict = RollComparison.ahead(cursor).filter(RollComparison::isStrict);
        String face = cursor.seesDigit() || cursor.seesComparison() ? "" : "1";
        int end = strict.map(RollComparison::to).orElse(at + 1);
        String once = strict.map(faces -> strictReroll(faces, die)).orElse("ro" + face);
        String always = "rr" + strict.map(RollComparison::inclusive).orElse(face);
        return cursor.refusal(
                at,
                "r rerolls once in Foundry but without limit in Roll20"
                        + (strict.isPresent() ? ", where < and > also include the number" : "") + ". Write "
                        + cursor.respelt(at, end, once) + " to reroll once, or " + cursor.respelt(at, end, always)
                        + " to reroll until the face no longer shows");
    }

    /** {@code 2d6ro<2}, whose modifier begins {@code at}. */
    Refusal strictReroll(int at, RollComparison faces, Die die) {
        return includedOrNot(
                faces,
                cursor.respelt(at, faces.to(), "ro" + faces.inclusive()),
                cursor.respelt(at, faces.to(), strictReroll(faces, die)));
    }

    private static String strictReroll(RollComparison faces, Die die) {
        List<Integer> named = die.faces().stream()
                .filter(faces.test()::test)
                .distinct()
                .limit(2)
                .toList();
        return named.isEmpty() ? "" : "ro" + (named.size() == 1 ? named.get(0) : faces.exclusive());
    }

    /** {@code d20>10}. */
    Refusal strictTest(RollComparison test) {
        String after = cursor.between(test.to(), Math.min(test.to() + 1, cursor.length()));
        // In d20>10*2, the number is only a part of what the die is compared with.
        String shifted = after.equals("*") || after.equals("/")
                ? ""
                : cursor.respelt(test.from(), test.to(), test.exclusive()) + " or ";
        return includedOrNot(
                test, cursor.respelt(test.from(), test.to(), test.inclusive()), shifted + total(test.from()));
    }

    private Refusal includedOrNot(RollComparison test, String included, String leftOut) {
        return cursor.refusal(
                test.from(),
                test.operator().symbol() + " includes the number in Roll20, but not in Foundry. Write " + included
                        + " to include " + test.number() + ", or " + leftOut + " to leave it out");
    }

    /** {@code d20cs>19}, whose modifier begins {@code at}. */
    Refusal criticalRange(int at, RollComparison faces) {
        return cursor.refusal(
                at,
                "on one die, this marks a critical hit in Roll20, but counts a success in Foundry. Write "
                        + cursor.respelt(at, faces.to(), "") + " for the number rolled, "
                        + cursor.respelt(faces.from(), faces.to(), faces.exclusive()) + " to count a success, or "
                        + cursor.respelt(faces.from(), faces.to(), faces.inclusive()) + " to count "
                        + faces.number() + " too");
    }

    /** {@code 6d6>=4}. */
    Refusal eachOrTotal(RollComparison test) {
        int end = test.from();
        return cursor.refusal(
                end,
                "this may test each die or the total. Write "
                        + cursor.respelt(end, test.to(), "cs" + test.inclusive()) + " to count the dice that pass, or "
                        + total(end) + " to test the total" + strictNote(test, cursor.respelt(end, end, "cs")));
    }

    /** {@code 6d6!>=4}, with the cursor after the {@code !} or {@code !!} that begins {@code at}. */
    Refusal comparisonAfterBang(int at, boolean joins) {
        int end = cursor.position();
        Optional<RollComparison> test = RollComparison.ahead(cursor);
        int to = test.map(RollComparison::to).orElse(end);
        String faces = test.map(RollComparison::inclusive).orElse("");
        String explode = joins ? "!!x" : "x";
        return cursor.refusal(
                end,
                "a comparison after ! may count successes or name the faces that explode. Write "
                        + cursor.respelt(end, to, "cs" + faces) + " to count successes, "
                        + cursor.respelt(at, to, explode + faces) + " to explode on those faces, or "
                        + total(end) + " to test the total"
                        + test.map(it -> strictNote(
                                        it, cursor.respelt(end, end, "cs") + " or " + cursor.respelt(at, end, explode)))
                                .orElse(""));
    }

    /** {@code 1d20rr1=1}, whose modifier begins {@code at}. */
    Refusal limitOrTest(int at, RollComparison test, boolean rerolls, boolean oneDie) {
        int end = test.from();
        String faces = test.operator() == Operator.EQUAL ? Integer.toString(test.number()) : test.exclusive();
        String verb = rerolls ? "reroll" : "explode";
        return cursor.refusal(
                end,
                "in Foundry, the number before this comparison is how many times to " + verb + ", not a face. Write "
                        + cursor.respelt(at, test.to(), (rerolls ? "ro" : "xo") + faces) + " to " + verb + " once, "
                        + cursor.respelt(at, test.to(), (rerolls ? "rr" : "x") + faces) + " for no limit, "
                        + (oneDie ? "" : cursor.respelt(end, end, "cs") + " to count the dice that pass, ") + "or "
                        + total(end) + " to test the total");
    }

    /** {@code 3d6 x 5}, with the {@code x} standing {@code at}. */
    Refusal spacedExplosion(int at, boolean canMultiply) {
        return cursor.refusal(
                at,
                "an x with spaces around it means times in a rulebook, but an explosion in Foundry. Write "
                        + (canMultiply ? cursor.respelt(at, at + 1, "*") + " to multiply, or " : "")
                        + cursor.respelt(at, at, "") + " to explode");
    }

    /** {@code 2d6x10}, with the cursor after the modifier that begins {@code at}; {@code top} explodes the top face. */
    Refusal explodesNoFace(int at, Faces.Test faces, String top, boolean canMultiply) {
        int end = cursor.position();
        return cursor.refusal(
                at,
                "the die has no face that shows " + faces.words() + ", so it would never explode. Write "
                        + (canMultiply
                                ? cursor.respelt(at, at + 1, "*") + " to multiply"
                                : cursor.respelt(at, end, "") + " for no explosion")
                        + ", or " + cursor.respelt(at, end, top) + " to explode on the top face");
    }

    /** {@code 2d6ro7}, with the cursor after the modifier that begins {@code at}. */
    Refusal rerollsNoFace(int at, Faces.Test faces, Die die) {
        int end = cursor.position();
        return cursor.refusal(
                at,
                "the die has no face that shows " + faces.words() + ", so it would never be rerolled. Write "
                        + cursor.respelt(at, end, "") + " for no reroll, or name a face, as in "
                        + cursor.respelt(at + 2, end, Integer.toString(die.lowestFace())));
    }

    /** {@code 2d6kh1x}: the modifiers stand between {@code from} and the cursor. */
    Refusal order(int at, String earlier, String later, int from, String inOrder) {
        return cursor.refusal(
                at,
                "Foundry would " + earlier + " and then " + later + ", as written, but Roll20 would " + later
                        + " first. Write " + cursor.respelt(from, cursor.position(), inOrder) + " to " + later
                        + " first. The other order cannot be rolled here");
    }

    /** {@code 4d6df=1}, with {@code df} standing {@code at}; {@code otherwise} is how to add up the other faces. */
    Refusal failuresAlone(int at, int success, Optional<String> otherwise) {
        return cursor.refusal(
                at,
                "df takes one off a count of successes, but without cs Foundry adds up the other faces. Write "
                        + cursor.respelt(at, at, "cs>=" + success) + " to count successes of " + success + " or more"
                        + otherwise
                                .map(spelling -> ", or " + spelling + " to add up the other faces")
                                .orElse(""));
    }

    /** The roll with the stretch from {@code from} to the cursor replaced by a die whose failures are marked -1. */
    Optional<String> withFailuresMarked(int from, Die die, IntPredicate fails) {
        return die.sides() > MOST_FACES_LISTED
                ? Optional.empty()
                : Optional.of(cursor.respelt(
                        from,
                        cursor.position(),
                        die.faces().stream()
                                .map(face -> fails.test(face) ? "-1" : face.toString())
                                .collect(Collectors.joining(",", "{", "}"))));
    }

    /**
     * {@code {3d10+2}>9}, whose braces close at {@code end}.
     *
     * @param pools the text of each pool, if the sum is only of dice and a bonus
     */
    Refusal bracedSum(int end, Optional<RollComparison> test, List<String> pools, int bonus) {
        String whole = "(" + cursor.between(start + 1, end - 1) + ")";
        String reason = "on one sum in braces, Roll20 tests each die, but Foundry tests the total. Write ";
        if (test.isEmpty()) {
            return cursor.refusal(end, reason + whole + " and a comparison for the total, or cs on each kind of die");
        }
        RollComparison it = test.get();
        // After cs, the comparison is Foundry's, and so is as strict as it looks.
        String symbol = it.inclusiveSymbol();
        long number = it.from() == end ? it.number() : it.nearestPassing();
        String each = pools.stream()
                .map(pool -> pool + "cs" + symbol + (number - bonus))
                .collect(Collectors.joining("+"));
        return cursor.refusal(
                end,
                reason
                        + (pools.isEmpty()
                                ? ""
                                : cursor.respelt(start, it.to(), pools.size() > 1 ? "(" + each + ")" : each)
                                        + " to count the dice that pass, or ")
                        + cursor.respelt(start, it.to(), whole + symbol + number) + " to test the total"
                        + (it.from() == end ? strictNote(it, cursor.respelt(start, end, whole)) : ""));
    }

    /** {@code {2d6-d8}kh1}, whose braces close at {@code end}. */
    Refusal noSeparateDice(int end) {
        return cursor.refusal(
                end,
                "with one roll in the braces, this chooses among its dice, which must be simply added together. Write "
                        + cursor.respelt(start, cursor.position(), "(" + cursor.between(start + 1, end - 1) + ")")
                        + " for the whole roll, or put commas between the rolls to choose among");
    }

    private static String strictNote(RollComparison test, String strictly) {
        return test.isStrict()
                ? ". In Roll20, " + test.operator().symbol() + " includes " + test.number()
                        + "; to leave it out, write " + strictly
                : "";
    }

    /** The roll with brackets around the pool, up to {@code end}. */
    private String total(int end) {
        return cursor.respelt(start, end, "(" + cursor.between(start, end) + ")");
    }
}
