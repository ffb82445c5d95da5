package fulcrum.engine.sample.lanes;

import fulcrum.dice.Distribution;
import fulcrum.dice.SlotTable;
import fulcrum.dice.Xoshiro;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/** The {@link SlotTable}s of some dice, end to end. Outcomes are counted from the least that any of them has. */
public final class DiceTables {
    /** Each digit of a spare slot's outcome has all its bits set. */
    private static final byte SPARE = -1;

    /** For each digit of an outcome, a byte for each slot: small, so that the dice in play stay in the nearest cache. */
    private final byte[][] digits;

    private final List<SharedStateDiscreteSampler> leftovers = new ArrayList<>();
    private final int[] offsets;

    public DiceTables(List<Distribution> dice, long least) {
        offsets = dice.stream().mapToInt(die -> (int) (die.min() - least)).toArray();
        boolean small =
                dice.size() <= 1 << Byte.SIZE && dice.stream().allMatch(die -> die.max() - least < (SPARE & 0xFF));
        digits = new byte[small ? 1 : 2][Integer.highestOneBit(2 * dice.size() - 1) * SlotTable.SLOTS];
        Stream.of(digits).forEach(table -> Arrays.fill(table, SPARE));
        for (int die = 0; die < dice.size(); die++) {
            SlotTable table = new SlotTable(dice.get(die));
            leftovers.add(table.leftoverSampler());
            for (int digit = 0; digit < digits.length; digit++) {
                for (int slot = 0; slot < table.owners().length; slot++) {
                    int outcome = table.owners()[slot] + offsets[die];
                    digits[digit][die * SlotTable.SLOTS + slot] = (byte) (outcome >> (digit * Byte.SIZE));
                }
            }
        }
    }

    /** Whether a byte holds a position, and an outcome. Otherwise they take two. */
    boolean isSmall() {
        return digits.length == 1;
    }

    /** Replaces each of a run of positions with a roll of that die. */
    void rollAll(byte[] numbers, int from, int count, short[] luck) {
        byte[] table = digits[0];
        for (int i = 0; i < count; i++) {
            numbers[from + i] = table[slot(table, numbers[from + i] & 0xFF, luck[i])];
        }
    }

    /** Likewise for those that are listed. */
    void rollListed(byte[] numbers, int[] listed, int count, short[] luck) {
        byte[] table = digits[0];
        for (int i = 0; i < count; i++) {
            numbers[listed[i]] = table[slot(table, numbers[listed[i]] & 0xFF, luck[i])];
        }
    }

    /** Likewise for numbers of two bytes. */
    void rollListed(byte[] low, byte[] high, int[] listed, int count, short[] luck) {
        for (int i = 0; i < count; i++) {
            int at = listed[i];
            int slot = slot(digits[0], high[at] << Byte.SIZE | (low[at] & 0xFF), luck[i]);
            low[at] = digits[0][slot];
            high[at] = digits[1][slot];
        }
    }

    /** For a roll that landed in a spare slot. */
    int rollAgain(int die, Xoshiro random) {
        return offsets[die]
                + leftovers.get(die).withUniformRandomProvider(random::nextLong).sample();
    }

    /** The last mask changes nothing, but spares a check of the bounds. */
    private static int slot(byte[] table, int die, short luck) {
        return (die << SlotTable.BITS | (luck & (SlotTable.SLOTS - 1))) & (table.length - 1);
    }
}
