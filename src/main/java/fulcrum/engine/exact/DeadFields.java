package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Range;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the fields that stop mattering once a variable has a certain value, as a fighter's do once it has fallen. For
 * each such guard it follows liveness along only the paths that {@link ValueSets} leaves open.
 */
final class DeadFields {
    /** A guard is a flag, or a short track such as Life. */
    private static final int WIDEST_GUARD = 8;

    /** Guards times instructions. A program beyond this has far too many states anyway. */
    private static final long MOST_WORK = 2_000_000;

    /**
     * At a merge point, states whose checked registers all lie within the sets may forget the dead ones.
     *
     * @param checked since a value may have been worked out before the guard held
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Rule(ValueSets sets, int[] checked, int[] dead) {}

    private final Code code;
    private final BitSet points;
    private final BitSet wanted;
    private final LiveRegisters always;

    /** What any rule checks at each point. No rule may forget that, or the order of the rules would matter. */
    private final Map<Integer, BitSet> checked = new HashMap<>();

    private DeadFields(Code code, BitSet points, BitSet wanted, LiveRegisters always) {
        this.code = code;
        this.points = points;
        this.wanted = wanted;
        this.always = always;
    }

    /** The variables that might be guards: those of the whole trial that are small and may change. */
    static BitSet guardsOf(Code code) {
        BitSet guards = new BitSet();
        for (Variable variable : Retirements.outermost(code.program)) {
            Range range = variable.range();
            guards.set(variable.slot(), code.held(variable.slot()) != null && range.max() - range.min() < WIDEST_GUARD);
        }
        return (long) guards.cardinality() * code.instructions.size() <= MOST_WORK ? guards : new BitSet();
    }

    /** @param wanted holds the points, all jumps' targets, and the instruction after each write of a guard */
    static Map<Integer, List<Rule>> of(Code code, BitSet guards, BitSet points, BitSet wanted, LiveRegisters always) {
        DeadFields analysis = new DeadFields(code, points, wanted, always);
        Range[] ranges = ValueSets.rangesOf(code);
        List<ValueSets> useful = new ArrayList<>();
        for (int guard = guards.nextSetBit(0); guard >= 0; guard = guards.nextSetBit(guard + 1)) {
            Range range = ranges[guard];
            for (long value : range.equals(Range.TRUTH) ? new long[] {0, 1} : new long[] {range.min()}) {
                ValueSets sets = new ValueSets(code, ranges, guard, value);
                if (analysis.isUseful(sets)) {
                    useful.add(sets);
                }
            }
        }
        return analysis.rules(useful);
    }

    /** Whether it ever lets a variable of the whole trial be forgotten. */
    private boolean isUseful(ValueSets sets) {
        BitSet lasting = new BitSet();
        Retirements.outermost(code.program).forEach(variable -> lasting.set(variable.slot()));
        LiveRegisters live = liveUnder(sets);
        for (int at = points.nextSetBit(0); at >= 0; at = points.nextSetBit(at + 1)) {
            BitSet dead = deadAt(at, sets, live);
            dead.and(lasting);
            if (!dead.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private Map<Integer, List<Rule>> rules(List<ValueSets> guards) {
        Map<Integer, List<Rule>> rules = new HashMap<>();
        for (boolean grew = true; grew; ) {
            grew = false;
            rules.clear();
            for (ValueSets sets : guards) {
                LiveRegisters live = liveUnder(sets);
                for (int at = points.nextSetBit(0); at >= 0; at = points.nextSetBit(at + 1)) {
                    grew |= addRule(at, sets, live, rules);
                }
            }
        }
        return rules;
    }

    /** Whether it checks something new. */
    private boolean addRule(int at, ValueSets sets, LiveRegisters live, Map<Integer, List<Rule>> rules) {
        BitSet dead = deadAt(at, sets, live);
        if (dead.isEmpty()) {
            return false;
        }
        int[] own = always.before(at).stream()
                .filter(register -> !dead.get(register) && sets.isNarrowed(register))
                .toArray();
        rules.computeIfAbsent(at, unused -> new ArrayList<>())
                .add(new Rule(sets, own, dead.stream().toArray()));
        BitSet all = checkedAt(at);
        int before = all.cardinality();
        for (int register : own) {
            all.set(register);
        }
        return all.cardinality() > before;
    }

    private BitSet deadAt(int at, ValueSets sets, LiveRegisters live) {
        BitSet dead = new BitSet();
        // At the end, forgetting would only trade a state for a kind of edge, which costs more.
        boolean ends = code.instructions.get(at).kind == Kind.END;
        if (!ends && sets.isReached(at) && always.before(at).get(sets.guard)) {
            dead.or(always.before(at));
            dead.andNot(live.before(at));
            dead.clear(sets.guard);
            // What is forgotten is tallied, and the solver would keep that gain after the variable is set anew.
            BitSet.valueOf(dead.toLongArray()).stream()
                    .filter(register ->
                            code.held(register) instanceof Variable variable && code.relevance.isWhole(variable))
                    .forEach(dead::clear);
        }
        return dead;
    }

    private LiveRegisters liveUnder(ValueSets sets) {
        return new LiveRegisters(code, wanted, (at, live, liveAtTarget) -> {
            if (!sets.isReached(at)) {
                live.clear();
                return;
            }
            BatchInstruction instruction = code.instructions.get(at);
            if (sets.mayLeave(at)) {
                live.or(always.before(at + 1));
            }
            if (instruction.kind == Kind.SKIP_UNLESS && !sets.mayBeTrue(instruction.reads[0])) {
                live.clear();
            }
            if (instruction.kind != Kind.SKIP_UNLESS || sets.mayHold(instruction.reads[0], 0)) {
                live.or(liveAtTarget);
            }
            read(instruction, sets, live);
            if (points.get(at)) {
                keepAt(at, sets, live);
            }
        });
    }

    private void read(BatchInstruction instruction, ValueSets sets, BitSet live) {
        boolean needed = !instruction.isArithmetic() || live.get(instruction.result);
        for (int register : instruction.writes()) {
            live.clear(register);
        }
        for (int operand = 0; needed && operand < instruction.reads.length; operand++) {
            int register = instruction.reads[operand];
            if (code.held(register) != null && !ignores(instruction, operand, sets)) {
                live.set(register);
            }
        }
    }

    private boolean ignores(BatchInstruction instruction, int operand, ValueSets sets) {
        return switch (instruction.kind) {
            case SELECT ->
                operand == 1
                        ? !sets.mayBeTrue(instruction.reads[0])
                        : operand == 2 && !sets.mayHold(instruction.reads[0], 0);
            case COMPUTE -> sets.settles(instruction, 1 - operand) && (operand == 1 || !sets.settles(instruction, 0));
            // What is forgotten of a sum goes into its tally.
            case END, RETIRE ->
                code.held(instruction.reads[operand]) instanceof Variable variable && !code.relevance.isWhole(variable);
            default -> false;
        };
    }

    /** Without the guard no rule fires, and a policy must still find its state from a trial that has forgotten nothing. */
    private void keepAt(int at, ValueSets sets, BitSet live) {
        boolean decides = code.instructions.get(at).kind == Kind.CHOOSE;
        live.or(decides && !always.before(at).get(sets.guard) ? always.before(at) : checkedAt(at));
    }

    private BitSet checkedAt(int at) {
        return checked.computeIfAbsent(at, unused -> new BitSet());
    }
}
