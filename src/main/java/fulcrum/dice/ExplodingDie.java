package fulcrum.dice;

import fulcrum.dice.MixedPool.Counts;
import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A die split into the faces that explode and those that stop. Given how many dice of a pool fell each way, they are
 * independent, so an exploding pool is a mixture of pools with two kinds of ordinary dice.
 */
final class ExplodingDie {
    private final Algebra algebra;
    private final Distribution die;
    private final boolean once;
    private final double explodes;
    private final double stops;
    private final Distribution exploding;
    private final Distribution stopping;

    /** Some face of {@code die} must explode. */
    ExplodingDie(Distribution die, Explosion explosion, Algebra algebra) {
        Faces faces = explosion.faces();
        if (die.outcomes().allMatch(faces)) {
            throw new Refusal("the explosion covers every face that the die can show");
        }
        this.algebra = algebra;
        this.die = die;
        once = explosion.once();
        explodes = die.chanceThat(faces);
        stops = die.chanceThat(faces.negate());
        exploding = algebra.given(die, faces);
        stopping = algebra.given(die, faces.negate());
    }

    /** The total score of one die and of all the rolls that it earns. */
    Odds total(IntUnaryOperator score) {
        Distribution each = algebra.map(exploding, score);
        Distribution last = algebra.map(stopping, score);
        Distribution total = once
                ? algebra.either(explodes, algebra.plus(each, algebra.map(die, score)), stops, last)
                : algebra.plus(algebra.sum(algebra.streak(explodes), each), last);
        return new Odds(total, !once && each.min() < 0, !once && each.max() > 0);
    }

    /** The pools that {@code count} of these dice can grow into. */
    MixedPool pools(Distribution count) {
        List<Counts> pools = new ArrayList<>();
        count.outcomes().forEach(dice -> {
            if (once) {
                addPoolsExplodingOnce(pools, dice, count.chance(dice));
            } else {
                // Each die rolled at first leads to just one that stops.
                Distribution added = Algebra.cut(algebra.sum(dice, algebra.streak(explodes)), 0, Algebra.NEGLIGIBLE);
                added.outcomes()
                        .forEach(more ->
                                MixedPool.add(pools, Counts.of(count.chance(dice) * added.chance(more), more, dice)));
            }
        });
        return new MixedPool(List.of(Odds.bounded(exploding), Odds.bounded(stopping)), pools);
    }

    private void addPoolsExplodingOnce(List<Counts> pools, int dice, double chance) {
        Distribution added = algebra.binomial(dice, explodes, stops);
        added.outcomes().forEach(more -> {
            Distribution alike = algebra.binomial(more, explodes, stops);
            alike.outcomes()
                    .forEach(again -> MixedPool.add(
                            pools,
                            Counts.of(chance * added.chance(more) * alike.chance(again), more + again, dice - again)));
        });
    }
}
