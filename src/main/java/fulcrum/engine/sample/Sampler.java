package fulcrum.engine.sample;

import fulcrum.dice.BlockRunner;
import fulcrum.dice.Progress;
import fulcrum.dice.Xoshiro;
import fulcrum.engine.sample.circuit.Executable;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.LaneCounts;
import fulcrum.engine.sample.lanes.Lanes;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.program.TrialFailure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Plays a program many times. The same seed and blocks give the same totals on any number of threads. */
public final class Sampler {
    /** The trials that are played side by side: enough to hide the cost of interpreting, few enough to stay cached. */
    public static final int BLOCK = 65_536;

    /** A program with many planes plays each block in parts, so that its planes take no more words than this. */
    private static final int MOST_WORDS = 4_000_000;

    /** However few trials a block has, it costs as much as thousands. So up to this many join the block before. */
    private static final int MOST_STRAGGLERS = 4096;

    private static final int FEWEST_LANES = 2048;

    /** A run that passed a guess is played again at most this often, in search of one that passes it too. */
    private static final int MOST_REPLAYS = 16;

    private final Program program;
    private final Guesses guesses;
    private final Optional<Groups> groups;
    private final List<String> observations;
    private final Executable compiled;

    private Sampler(Program program, Guesses guesses, Optional<Groups> groups) {
        this.program = program;
        this.guesses = guesses;
        this.groups = groups;
        Program narrowed = guesses.applyTo(program);
        this.observations = narrowed.observations();
        this.compiled = Executable.of(narrowed, groups);
    }

    public static Sampler of(Program program) {
        return of(program, Optional.empty());
    }

    private static Sampler of(Program program, Optional<Groups> groups) {
        return program.runBy(widened -> new Sampler(widened, Guesses.of(widened), groups));
    }

    /** For a program that has inputs. */
    public static Sampler of(Program program, Groups groups) {
        return of(program, Optional.of(groups));
    }

    /**
     * Plays the groups that it was made for, and gives the totals of each. They hold no observations.
     *
     * @throws CancellationException if it is cancelled
     */
    public List<Totals> playGroups(long seed, int threads, Progress progress) {
        Totals all = play(seed, 0, groups.orElseThrow().lanes(), threads, progress);
        if (progress.cancelled()) {
            throw new CancellationException();
        }
        return all.split(groups.orElseThrow());
    }

    /** The most blocks that these trials take. A run is continued from the block after its last. */
    public static long blocksFor(long trials) {
        return (trials + BLOCK - 1) / BLOCK;
    }

    /** How many of the trials left to play next, for a run in steps of whole blocks to equal one played at once. */
    public static long nextStep(long wanted, long left) {
        return left - wanted <= MOST_STRAGGLERS ? left : wanted;
    }

    /**
     * Plays these trials, in the blocks from {@code firstBlock}. If cancelled, gives the whole blocks played so far.
     *
     * <p>If a trial passes a guess, the run is played again with more room, and so on other luck. To keep just any such
     * run would lose the rare trials that set it off. So it is replayed until it too passes the old guess, which makes it
     * a fair draw from the runs that do.
     */
    public Totals play(long seed, long firstBlock, long trials, int threads, Progress progress) {
        BlockRunner runner = new BlockRunner(BLOCK, MOST_STRAGGLERS, threads, progress);
        Sampler sampler = this;
        int replays = 0;
        for (long luck = seed; ; luck = Xoshiro.derive(luck, 0)) {
            try {
                Totals totals = sampler.playOnce(runner, luck, firstBlock, trials);
                if (replays-- == 0
                        || progress.cancelled()
                        || totals.observed(Bound.PASSED).total() > 0) {
                    return totals;
                }
            } catch (Bound.Exceeded exceeded) {
                sampler = sampler.widened(exceeded);
                replays = MOST_REPLAYS;
            } catch (TrialFailure failure) {
                throw sampler.program.explained(failure);
            }
        }
    }

    private Sampler widened(Bound.Exceeded exceeded) {
        return guesses.widened(exceeded)
                .map(wider -> new Sampler(program, wider, groups))
                .orElseGet(() -> program.origin()
                        .orElseThrow(() -> exceeded)
                        .widened(exceeded, true)
                        .runBy(wider -> new Sampler(wider, guesses.renewed(wider), groups)));
    }

    private Totals playOnce(BlockRunner runner, long seed, long firstBlock, long trials) {
        int width = lanesFor(runner.largestBlock(trials));
        LaneCounts counters = runner.run(firstBlock, trials, () -> new BlockPlayer(seed, width), LaneCounts::add);
        return new Totals(program, compiled, observations, counters);
    }

    private int lanesFor(int trials) {
        int fitting = Integer.highestOneBit(MOST_WORDS / compiled.registers() * Long.SIZE);
        return Math.max(1, fitting >= BLOCK ? trials : Math.min(trials, Math.max(FEWEST_LANES, fitting)));
    }

    /** Plays one thread's blocks. */
    private final class BlockPlayer implements BlockRunner.Worker<LaneCounts> {
        private final long seed;
        private final int width;
        private final Xoshiro seeds = new Xoshiro(0, 0);
        private final LaneCounts counters =
                new LaneCounts(compiled.bitCounts() * groups.map(Groups::count).orElse(1), observations.size());
        private final Instruction[] instructions = compiled.instructions().toArray(Instruction[]::new);
        private final Lanes lanes;

        BlockPlayer(long seed, int width) {
            this.seed = seed;
            this.width = width;
            lanes = Lanes.forTrials(width, compiled.registers(), counters);
        }

        @Override
        public void play(long block, int trials) {
            seeds.reseed(seed, block);
            lanes.seed(seeds);
            for (int played = 0; played < trials; played += width) {
                lanes.begin(block * BLOCK + played, Math.min(width, trials - played));
                for (Instruction instruction : instructions) {
                    instruction.run(lanes);
                }
            }
        }

        @Override
        public LaneCounts tally() {
            lanes.giveBack();
            return counters;
        }
    }
}
