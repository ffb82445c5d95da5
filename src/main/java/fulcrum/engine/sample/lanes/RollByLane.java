package fulcrum.engine.sample.lanes;

import fulcrum.dice.Distribution;
import fulcrum.dice.SlotTable;
import fulcrum.dice.Xoshiro;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/** Rolls one of many dice in each lane that asks, from a table. Gates would have to play every die in every lane. */
public record RollByLane(LaneNumber result, int asking, LaneNumber which, Dice dice) implements Instruction {
    /** The tables of some dice. Outcomes are counted from the least that any of them has. */
    public static final class Dice {
        private static final short SPARE = -1;

        private final short[] slots;
        private final int[] offsets;
        private final SharedStateDiscreteSampler[] leftovers;

        public Dice(List<Distribution> dice, long least) {
            slots = new short[dice.size() * SlotTable.SLOTS];
            offsets = dice.stream().mapToInt(die -> (int) (die.min() - least)).toArray();
            leftovers = new SharedStateDiscreteSampler[dice.size()];
            Arrays.fill(slots, SPARE);
            for (int die = 0; die < dice.size(); die++) {
                SlotTable table = new SlotTable(dice.get(die));
                int[] owners = table.owners();
                for (int slot = 0; slot < owners.length; slot++) {
                    slots[die * SlotTable.SLOTS + slot] = (short) (owners[slot] + offsets[die]);
                }
                leftovers[die] = table.leftoverSampler();
            }
        }

        private int roll(int die, int bits, Xoshiro random) {
            int outcome = slots[die << SlotTable.BITS | (bits & (SlotTable.SLOTS - 1))];
            return outcome != SPARE ? outcome : leftover(die, random);
        }

        private int leftover(int die, Xoshiro random) {
            return leftovers[die].withUniformRandomProvider(random::nextLong).sample() + offsets[die];
        }
    }

    /** Each outcome takes the place of its die's position. Lanes that do not ask get numbers that mean nothing. */
    @Override
    public void run(Lanes lanes) {
        LaneBytes bytes = lanes.bytes();
        int count = bytes.list(asking);
        if (count == 0) {
            return;
        }
        short[] luck = bytes.randomShorts(count);
        lanes.random.fill(lanes.scratch(0), 1);
        Xoshiro random = new Xoshiro(lanes.scratch(0)[0], 0);
        byte[] low = bytes.read(which.bits(), 0);
        if (Math.max(result.bits().length, which.bits().length) <= Byte.SIZE) {
            roll(bytes.listed, count, luck, random, low);
        } else {
            roll(bytes.listed, count, luck, random, low, bytes.read(which.bits(), 1));
            bytes.write(result.bits(), 1);
        }
        bytes.write(result.bits(), 0);
    }

    private void roll(int[] listed, int count, short[] luck, Xoshiro random, byte[] numbers) {
        int offset = (int) which.offset();
        for (int i = 0; i < count; i++) {
            int at = listed[i];
            numbers[at] = (byte) dice.roll((numbers[at] & 0xFF) + offset, luck[i], random);
        }
    }

    private void roll(int[] listed, int count, short[] luck, Xoshiro random, byte[] low, byte[] high) {
        int offset = (int) which.offset();
        for (int i = 0; i < count; i++) {
            int at = listed[i];
            int outcome = dice.roll((high[at] << Byte.SIZE | (low[at] & 0xFF)) + offset, luck[i], random);
            low[at] = (byte) outcome;
            high[at] = (byte) (outcome >> Byte.SIZE);
        }
    }
}
