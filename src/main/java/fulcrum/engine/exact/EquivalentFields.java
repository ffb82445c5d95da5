package fulcrum.engine.exact;

import fulcrum.engine.Hashing;
import fulcrum.program.Amount;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Merges the states of a decision whose short-lived fields differ in a way that nothing later can tell: leads of 2 and
 * 3, say, where both cost as much to turn and both add 1 to the damage. The first case that is met stands for the rest.
 */
final class EquivalentFields {
    /** A case has so many bits for each field. */
    private static final int FIELD_BITS = 6;

    private static final int MOST_CASES = 4096;
    private static final int MOST_WORK = 200_000;

    /** If nothing has merged in this many keys, looking on is not worth its time. */
    private static final int KEYS_ON_TRIAL = 20_000;

    private final MergePoint point;
    private final PartialPlay play;
    private final int[] fields;
    private final long[] least;
    private final Map<List<Long>, long[]> byResidue = new HashMap<>();

    /** For each case that has been met, the values that stand for it. */
    private final Map<Long, long[]> standIns = new HashMap<>();

    private long work;
    private long seen;

    private EquivalentFields(MergePoint point, PartialPlay play, int[] fields) {
        this.point = point;
        this.play = play;
        this.fields = fields;
        least = IntStream.of(fields)
                .mapToLong(field -> point.known.get(field).amount().range().min())
                .toArray();
    }

    /**
     * Null where there is nothing to merge. Secret decisions are left alone, since their states are shown with a mix.
     *
     * @param lasting the variables of the whole trial
     */
    static @Nullable EquivalentFields at(MergePoint point, PartialPlay play, Set<? extends Amount> lasting) {
        JointChoice choice = point.instruction.choice;
        if (choice == null || choice.parts.get(0).secret() != Step.Choose.IN_THE_OPEN) {
            return null;
        }
        int[] fields = IntStream.range(0, point.known.size())
                .filter(field -> isNarrow(point.known.get(field))
                        && !lasting.contains(point.known.get(field).amount()))
                .limit(Long.SIZE / FIELD_BITS)
                .toArray();
        return fields.length == 0 ? null : new EquivalentFields(point, play, fields);
    }

    /** Rewrites so many keys. Only the thread that enters states may call it, so that the first case is always the same. */
    void merge(KeyLayout layout, long[] keys, int start, int count) {
        if (seen > KEYS_ON_TRIAL && byResidue.size() == standIns.size()) {
            return;
        }
        seen += count;
        long[] values = new long[fields.length];
        for (int key = start; key < start + count * layout.words; key += layout.words) {
            for (int i = 0; i < fields.length; i++) {
                values[i] = layout.unpack(fields[i], keys, key);
            }
            long[] standIn = standInFor(values);
            for (int i = 0; i < fields.length; i++) {
                layout.add(fields[i], standIn[i] - values[i], keys, key);
            }
        }
    }

    /** All the fields of a state, as its key holds them. Safe on any thread, once exploring is over. */
    long[] merged(long[] held) {
        long[] values = new long[fields.length];
        for (int i = 0; i < fields.length; i++) {
            values[i] = held[fields[i]];
        }
        long[] standIn = standIns.getOrDefault(caseOf(values), values);
        long[] merged = held.clone();
        for (int i = 0; i < fields.length; i++) {
            merged[fields[i]] = standIn[i];
        }
        return merged;
    }

    private static boolean isNarrow(PolicyLookup.Known field) {
        return field.ceiling() - field.amount().range().min() < 1 << FIELD_BITS;
    }

    private long[] standInFor(long[] values) {
        long[] standIn = standIns.get(caseOf(values));
        if (standIn == null && standIns.size() < MOST_CASES && work < MOST_WORK) {
            long before = play.work;
            standIn = byResidue.computeIfAbsent(play.residue(point, fields, values), unused -> values.clone());
            standIns.put(caseOf(values), standIn);
            work += play.work - before;
        }
        return standIn == null ? values : standIn;
    }

    /** Mixing loses nothing, and spreads the cases over the map. */
    private long caseOf(long[] values) {
        long digits = 0;
        for (int i = 0; i < fields.length; i++) {
            digits = digits << FIELD_BITS | (values[i] - least[i]);
        }
        return Hashing.mix(digits);
    }
}
