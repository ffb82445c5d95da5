package fulcrum.engine.sample.circuit;

import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Variables and control flow. No lane ever branches: a write is masked to the lanes that reach it. */
final class Flow {
    /** A smaller branch costs less to play in every lane than to test for being skipped. */
    private static final int FEWEST_STEPS_TO_SKIP = 60;

    /** A branch or a loop that is skipped for itself gives little reason to skip the branch around it. */
    private static final int WEIGHT_OF_A_REGION = 30;

    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Wire[][] digits;
    private final int[] declaredAt;

    /** For each variable, the latest search of {@link #writtenBy} that found it. */
    private final int[] foundBy;

    private int searches;

    /** One for each enclosing branch or loop, outermost first. */
    private final List<Wire> masks = new ArrayList<>();

    /** The innermost region's mask implies all those before it. */
    private int innermostRegion = -1;

    Flow(Circuit circuit, Arithmetic arithmetic, int slots) {
        this.circuit = circuit;
        this.arithmetic = arithmetic;
        digits = new Wire[slots][];
        declaredAt = new int[slots];
        foundBy = new int[slots];
    }

    /** The counted lanes that reach this point. */
    Wire present() {
        return innermostRegion >= 0 ? maskFrom(0) : circuit.and(maskFrom(0), circuit.counted);
    }

    void declare(Variable variable, Word initial) {
        declaredAt[variable.slot()] = masks.size();
        digits[variable.slot()] = digitsOf(variable, initial);
    }

    Word load(Variable variable) {
        return new Word(variable.range().min(), digits[variable.slot()]);
    }

    void store(Variable variable, Word value) {
        int slot = variable.slot();
        digits[slot] = arithmetic.select(maskFrom(declaredAt[slot]), digitsOf(variable, value), digits[slot]);
    }

    void increase(Variable variable, Word amount) {
        int slot = variable.slot();
        if (!amount.isConstant() || amount.offset != 0) {
            digits[slot] = arithmetic.increased(digits[slot], amount, maskFrom(declaredAt[slot]));
        }
    }

    /** Likewise, and gives the digits of the sum beyond the variable's own: all 0 if it fits, and the last 1 if it is below. */
    Wire[] increaseChecked(Variable variable, Word amount, Range amounts) {
        int slot = variable.slot();
        int width = digits[slot].length;
        long room = (1L << width) - 1;
        int whole = Word.widthFor(room + amounts.magnitude()) + (amounts.min() < 0 && amounts.max() > 0 ? 1 : 0);
        Wire[] sum = arithmetic.increased(
                arithmetic.digits(new Word(0, digits[slot]), 0, whole), amount, maskFrom(declaredAt[slot]));
        digits[slot] = Arrays.copyOf(sum, width);
        return Arrays.copyOfRange(sum, width, whole);
    }

    void branch(Wire condition, List<Step> body, Runnable lowerBody) {
        if (circuit.and(maskFrom(0), condition) == Wire.NO) {
            return;
        }
        if (condition == Wire.YES || weight(body) < FEWEST_STEPS_TO_SKIP) {
            masks.add(condition);
            lowerBody.run();
            masks.remove(masks.size() - 1);
            return;
        }
        List<Variable> written = writtenBy(body);
        List<Wire[]> before =
                written.stream().map(variable -> digits[variable.slot()]).toList();
        int outer = enter(condition);
        lowerBody.run();
        for (int v = 0; v < written.size(); v++) {
            Wire[] now = digits[written.get(v).slot()].clone();
            for (int i = 0; i < now.length; i++) {
                now[i] = circuit.branched(before.get(v)[i], now[i]);
            }
            digits[written.get(v).slot()] = now;
        }
        leave(outer);
    }

    void loop(Wire condition, Step.Loop loop, Supplier<Wire> lowerBody) {
        if (circuit.and(maskFrom(0), condition) == Wire.NO) {
            return;
        }
        List<Variable> written = writtenBy(loop.body());
        int outer = enter(condition);
        Region region = circuit.current();
        region.loops = true;
        region.allowsMoreThan = loop::allowsMoreThan;
        for (Variable variable : written) {
            Wire[] lap = digits[variable.slot()].clone();
            for (int i = 0; i < lap.length; i++) {
                lap[i] = circuit.carry(lap[i], true).duringLap;
            }
            digits[variable.slot()] = lap;
        }
        region.busy().next = circuit.and(present(), lowerBody.get());
        int carried = 1;
        for (Variable variable : written) {
            Wire[] now = digits[variable.slot()].clone();
            for (int i = 0; i < now.length; i++) {
                Carry carry = region.carries.get(carried++);
                carry.next = now[i];
                now[i] = now[i] == carry.duringLap ? carry.initial : carry.afterwards;
            }
            digits[variable.slot()] = now;
        }
        leave(outer);
    }

    private int enter(Wire condition) {
        int outer = innermostRegion;
        masks.add(circuit.open(circuit.and(present(), condition)));
        innermostRegion = masks.size() - 1;
        return outer;
    }

    private void leave(int outerRegion) {
        circuit.close();
        masks.remove(masks.size() - 1);
        innermostRegion = outerRegion;
    }

    /** The lanes that passed every condition from this depth on. A variable is unseen outside its own block. */
    private Wire maskFrom(int depth) {
        int from = Math.max(depth, innermostRegion);
        Wire mask = from < masks.size() ? masks.get(from) : Wire.YES;
        for (int i = from + 1; i < masks.size(); i++) {
            mask = circuit.and(mask, masks.get(i));
        }
        return mask;
    }

    private Wire[] digitsOf(Variable variable, Word value) {
        long min = variable.range().min();
        return arithmetic.digits(value, min, Word.widthFor(variable.range().max() - min));
    }

    /** The variables from outside these steps that they change. */
    private List<Variable> writtenBy(List<Step> steps) {
        List<Variable> written = new ArrayList<>();
        searches++;
        findWritten(steps, written);
        return written;
    }

    /** Not by {@link Step#forEach}, whose calls through an interface would be a twentieth of all lowering. */
    private void findWritten(List<Step> steps, List<Variable> written) {
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step instanceof Step.Increase increase) {
                note(increase.variable(), written);
            } else if (step instanceof Step.Store store) {
                note(store.variable(), written);
            } else if (step instanceof Step.When when) {
                findWritten(when.body(), written);
            } else if (step instanceof Step.Loop loop) {
                findWritten(loop.body(), written);
            }
        }
    }

    private void note(Variable variable, List<Variable> written) {
        if (digits[variable.slot()] != null && foundBy[variable.slot()] != searches) {
            foundBy[variable.slot()] = searches;
            written.add(variable);
        }
    }

    private static int weight(List<Step> steps) {
        int weight = 0;
        for (int i = 0; i < steps.size() && weight < FEWEST_STEPS_TO_SKIP; i++) {
            Step step = steps.get(i);
            if (step instanceof Step.When || step instanceof Step.Loop) {
                int inner = weight(step.body());
                weight += inner < FEWEST_STEPS_TO_SKIP && step instanceof Step.When ? inner : WEIGHT_OF_A_REGION;
            } else if (step instanceof Step.Roll roll) {
                // Where play chooses the die, each digit's chance is a table of its own.
                weight += roll.which().isConstant() ? 8 : 30;
            } else if (step instanceof Step.Chance || step instanceof Step.Lookup) {
                weight += 8;
            } else if (!(step instanceof Step.Load || step instanceof Step.Say)) {
                weight++;
            }
        }
        return weight;
    }
}
