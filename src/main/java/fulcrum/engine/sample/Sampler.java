package fulcrum.engine.sample;

import fulcrum.dice.BlockRunner;
import fulcrum.dice.Progress;
import fulcrum.dice.Xoshiro;
import fulcrum.engine.sample.circuit.Compiled;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.LaneRandom;
import fulcrum.engine.sample.lanes.Lanes;
import fulcrum.engine.sample.lanes.Ledger;
import fulcrum.program.Program;

/** Plays a program many times. The same seed and blocks give the same totals on any number of threads. */
public final class Sampler {
    /** The trials that are played side by side: enough to hide the cost of interpreting, few enough to stay cached. */
    public static final int BLOCK = 16_384;

    private static final int WORDS = BLOCK / Long.SIZE;

    private final Program program;
    private final Compiled compiled;

    private Sampler(Program program) {
        this.program = program;
        this.compiled = Compiled.of(program);
    }

    public static Sampler of(Program program) {
        return new Sampler(program);
    }

    /** How many blocks these trials take. A run is continued from the block after its last. */
    public static long blocksFor(long trials) {
        return (trials + BLOCK - 1) / BLOCK;
    }

    /** Plays these trials, in the blocks from {@code firstBlock}. If cancelled, gives the whole blocks played so far. */
    public Totals play(long seed, long firstBlock, long trials, int threads, Progress progress) {
        Ledger ledger =
                new BlockRunner(BLOCK, threads, progress).run(firstBlock, trials, () -> new Table(seed), Ledger::add);
        return new Totals(program, compiled, ledger);
    }

    /** One thread's game table. */
    private final class Table implements BlockRunner.Worker<Ledger> {
        private final long seed;
        private final Xoshiro seeds = new Xoshiro(0, 0);
        private final LaneRandom random = new LaneRandom(WORDS);
        private final Ledger ledger =
                new Ledger(compiled.bitCounts(), program.observations().size());
        private final Lanes lanes = new Lanes(compiled.planes(), WORDS, random, ledger);
        private final Instruction[] instructions = compiled.instructions().toArray(Instruction[]::new);

        Table(long seed) {
            this.seed = seed;
        }

        @Override
        public void play(long block, int trials) {
            seeds.reseed(seed, block);
            random.seed(seeds);
            lanes.begin(trials);
            for (Instruction instruction : instructions) {
                instruction.run(lanes);
            }
        }

        @Override
        public Ledger tally() {
            return ledger;
        }
    }
}
