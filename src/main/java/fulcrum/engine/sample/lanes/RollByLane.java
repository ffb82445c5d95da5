package fulcrum.engine.sample.lanes;

import fulcrum.dice.Xoshiro;

/**
 * Rolls one of many dice in each lane that asks, from a table. Gates would have to play every die in every lane. The
 * other lanes get numbers that mean nothing.
 *
 * @param which the binary digits of the die's position
 */
@SuppressWarnings("ArrayRecordComponent")
public record RollByLane(int[] result, int asking, int[] which, DiceTables dice) implements Instruction {
    /** Finding a lane and rolling in it costs as much as rolling in so many, one after another. */
    private static final int COST_OF_FINDING = 4;

    @Override
    public void run(Lanes lanes) {
        int count = lanes.count(asking);
        if (count == 0) {
            lanes.setToZero(result);
            return;
        }
        LaneBytes bytes = lanes.bytes();
        long[] spare = lanes.copy(asking, lanes.scratch(0));
        byte[] low = bytes.read(which, 0, spare);
        if (!dice.isSmall()) {
            dice.rollListed(low, bytes.read(which, 1, spare), bytes.list(spare), count, bytes.randomShorts(count));
            bytes.write(result, 1, spare);
        } else if (count * COST_OF_FINDING < lanes.words * Long.SIZE) {
            dice.rollListed(low, bytes.list(spare), count, bytes.randomShorts(count));
        } else {
            int inRow = lanes.words * Long.BYTES;
            for (int row = 0; row < LaneBytes.ROWS; row++) {
                dice.rollAll(low, bytes.startOf(row), inRow, bytes.randomShorts(inRow));
            }
        }
        bytes.write(result, 0, spare);
        rollAgain(lanes, spare);
        lanes.foldIfUniform(result);
    }

    private void rollAgain(Lanes lanes, long[] spare) {
        lanes.random.fill(lanes.scratch(1), 1);
        Xoshiro random = new Xoshiro(lanes.scratch(1)[0], 0);
        LaneNumber position = new LaneNumber(0, which);
        for (int word = 0; word < lanes.words; word++) {
            for (long left = spare[word]; left != 0; left &= left - 1) {
                int lane = Long.numberOfTrailingZeros(left);
                long outcome = dice.rollAgain((int) position.inLane(lanes, word, lane), random);
                for (int i = 0; i < result.length; i++) {
                    lanes.plane(result[i])[word] ^= (~outcome >>> i & 1) << lane;
                }
            }
        }
    }
}
