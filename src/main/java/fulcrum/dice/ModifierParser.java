package fulcrum.dice;

import fulcrum.dice.Selection.Keep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the modifiers of one pool or group, and refuses those that Roll20 and Foundry would read differently. */
final class ModifierParser {
    private final Cursor cursor;
    private final int start;
    private final List<Keep> keeps = new ArrayList<>();
    private Faces successes = Faces.NONE;
    private Faces failures = Faces.NONE;
    private Rerolls rerolls = Rerolls.NONE;
    private Explosion explosion = Explosion.NONE;

    /** The cursor is at the start of the pool or group. */
    ModifierParser(Cursor cursor) {
        this.cursor = cursor;
        start = cursor.position();
    }

    Pool pool(Term count, Die die) {
        boolean more = true;
        while (more) {
            more = takeReroll() || takeExplosion(die) || takeSelection();
        }
        Pool pool = new Pool(count, die, rerolls, explosion, selection());
        refuseBareComparison(pool.keepsOne());
        return pool;
    }

    Group group(List<Term> rolls) {
        int end = cursor.position();
        boolean more = true;
        while (more) {
            more = takeSelection();
        }
        if (rolls.size() == 1 && cursor.position() > end && rolls.get(0) instanceof Pool only && !only.keepsOne()) {
            String inner = cursor.between(start + 1, end - 1);
            throw cursor.refusal(
                    end,
                    "with one roll in the braces, this may choose among its dice or take it whole. Write "
                            + cursor.respelt(start, end, inner) + " to choose among the dice, or "
                            + cursor.respelt(start, cursor.position(), "(" + inner + ")") + " for the whole roll");
        }
        Group group = new Group(rolls, selection());
        refuseBareComparison(group.keepsOne());
        return group;
    }

    private Selection selection() {
        return new Selection(List.copyOf(keeps), successes, failures);
    }

    private boolean takeReroll() {
        int at = cursor.position();
        if (cursor.take("ro")) {
            rerolls = new Rerolls(rerolls.once().or(faces("to reroll, as in ro1 or ro<=2")), rerolls.always());
        } else if (cursor.take("rr")) {
            rerolls = new Rerolls(rerolls.once(), rerolls.always().or(faces("to reroll, as in rr1 or rr<=2")));
        } else if (cursor.take("r")) {
            String face = seesFaces() ? "" : "1";
            throw cursor.refusal(
                    at,
                    "r rerolls once in Foundry but without limit in Roll20. Write "
                            + cursor.respelt(at, at + 1, "ro" + face) + " to reroll once, or "
                            + cursor.respelt(at, at + 1, "rr" + face) + " to reroll until the face no longer shows");
        }
        return cursor.position() > at;
    }

    private boolean takeExplosion(Die die) {
        int at = cursor.position();
        boolean joins = cursor.take("!!");
        boolean spelt = cursor.take("x");
        if (!joins && !spelt && !cursor.take("!")) {
            return false;
        }
        if (!spelt && seesComparison()) {
            int end = cursor.position();
            throw cursor.refusal(
                    end,
                    "a comparison after ! may count successes or name the faces that explode. Write "
                            + cursor.respelt(end, end, "cs") + " to count successes, "
                            + cursor.respelt(at, end, joins ? "!!x" : "x") + " to explode on those faces, or "
                            + bracketed(end) + " to test the total");
        }
        boolean once = spelt && cursor.take("o");
        if (explosion.faces().named() && (explosion.joins() != joins || explosion.once() != once)) {
            throw cursor.refusal(at, "these dice already explode in another way; use only one of x, xo and !!");
        }
        Faces.Test faces = seesFaces() ? faces("that explode") : new Faces.Test(Operator.EQUAL, die.topFace());
        explosion = new Explosion(explosion.faces().or(faces), joins, once);
        return true;
    }

    private boolean takeSelection() {
        int at = cursor.position();
        if (cursor.take("kl")) {
            keep(false, false);
        } else if (cursor.take("kh") || cursor.take("k")) {
            keep(false, true);
        } else if (cursor.take("dl")) {
            keep(true, false);
        } else if (cursor.take("dh")) {
            keep(true, true);
        } else if (cursor.take("cs")) {
            successes = successes.or(faces("to count, as in cs>=4 or cs=6"));
        } else if (cursor.take("df")) {
            failures = failures.or(faces("that take one off, as in df=1"));
        } else if (cursor.sees("d")) {
            throw cursor.refusal(at, "write dl to drop the lowest dice, dh to drop the highest, or + to add more dice");
        }
        return cursor.position() > at;
    }

    private void keep(boolean drops, boolean highest) {
        keeps.add(new Keep(drops, highest, cursor.seesDigit() ? cursor.number("how many dice") : 1));
    }

    private Faces.Test faces(String purpose) {
        Operator comparison = cursor.take(Operator.COMPARISONS).orElse(Operator.EQUAL);
        return new Faces.Test(comparison, cursor.signedNumber("the faces " + purpose));
    }

    private boolean seesFaces() {
        return cursor.seesDigit() || seesComparison();
    }

    private boolean seesComparison() {
        return Operator.COMPARISONS.stream().anyMatch(comparison -> cursor.sees(comparison.symbol()));
    }

    /** Several dice compared straight away with a number: Roll20 tests each die, where most people mean the total. */
    private void refuseBareComparison(boolean keepsOne) {
        int end = cursor.position();
        if (!keepsOne && !selection().counts() && seesComparisonWithNumber()) {
            throw cursor.refusal(
                    end,
                    "this may test each die or the total. Write " + cursor.respelt(end, end, "cs")
                            + " to count the dice that pass, or " + bracketed(end) + " to test the total");
        }
    }

    private boolean seesComparisonWithNumber() {
        int at = cursor.position();
        Optional<Operator> comparison = cursor.take(Operator.COMPARISONS);
        cursor.take("-");
        boolean number = comparison.isPresent() && cursor.seesDigit();
        if (number) {
            cursor.number("a number");
            number = !cursor.sees("d");
        }
        cursor.moveTo(at);
        return number;
    }

    private String bracketed(int end) {
        return cursor.respelt(start, end, "(" + cursor.between(start, end) + ")");
    }
}
