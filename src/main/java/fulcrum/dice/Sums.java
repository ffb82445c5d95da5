package fulcrum.dice;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;

/** The odds of the total of 0, 1, 2... rolls of one die. Each is worked out when first asked for, on any thread. */
public final class Sums extends AbstractList<Distribution> {
    private final Distribution die;
    private final int most;
    private final List<Distribution> known = new ArrayList<>(List.of(Distribution.of(0, 1)));

    public Sums(Distribution die, int most) {
        RollLimits.checkResults(Math.min(0, (double) die.min() * most), Math.max(0, (double) die.max() * most));
        this.die = die;
        this.most = most;
    }

    public Distribution die() {
        return die;
    }

    @Override
    public synchronized Distribution get(int rolls) {
        Objects.checkIndex(rolls, size());
        RollLimits.checkHeld((long) rolls * rolls / 2 * (die.width() - 1));
        while (known.size() <= rolls) {
            Distribution last = known.get(known.size() - 1);
            known.add(Distribution.of(last.min() + die.min(), MathArrays.convolve(last.chances(), die.chances())));
        }
        return known.get(rolls);
    }

    @Override
    public int size() {
        return most + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sums sums ? most == sums.most && die.equals(sums.die) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return 31 * most + die.hashCode();
    }
}
