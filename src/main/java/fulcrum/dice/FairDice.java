package fulcrum.dice;

import java.util.AbstractList;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The odds of a fair die of 1, 2, 3... faces. Each is made when first asked for, on any thread. */
public final class FairDice extends AbstractList<Distribution> {
    private final int mostFaces;
    private final Map<Integer, Distribution> known = new ConcurrentHashMap<>();

    public FairDice(int mostFaces) {
        this.mostFaces = mostFaces;
    }

    @Override
    public Distribution get(int position) {
        return known.computeIfAbsent(Objects.checkIndex(position, mostFaces) + 1, Distribution::die);
    }

    @Override
    public int size() {
        return mostFaces;
    }
}
