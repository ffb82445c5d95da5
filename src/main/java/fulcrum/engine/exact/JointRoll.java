package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Several dice that are rolled together, and the arithmetic that reads them. The hundred ways for two d10 to fall come
 * to a few dozen margins, and the same ones in every state, so they are worked out once.
 */
final class JointRoll {
    @SuppressWarnings("ArrayRecordComponent")
    record Fall(long[] results, double chance) {}

    /** The line after its last. */
    final int end;

    /** The registers that it writes and that are read later. */
    final int[] results;

    private final List<Instruction> lines;
    private final int[] inputs;
    private final Map<List<Long>, List<Fall>> known = new HashMap<>();

    JointRoll(List<Instruction> code, int first, int end, BitSet liveAtEnd) {
        this.end = end;
        lines = code.subList(first, end);
        BitSet written = new BitSet();
        lines.forEach(line -> written.set(line.result));
        inputs = lines.stream()
                .flatMapToInt(line -> Arrays.stream(line.reads))
                .filter(register -> !written.get(register))
                .distinct()
                .toArray();
        results = written.stream().filter(liveAtEnd::get).toArray();
    }

    List<Fall> falls(long[] registers) {
        return known.computeIfAbsent(valuesOf(inputs, registers), unused -> {
            Map<List<Long>, Double> chances = new LinkedHashMap<>();
            roll(0, 1, registers, chances);
            List<Fall> falls = new ArrayList<>();
            chances.forEach((values, chance) -> falls.add(
                    new Fall(values.stream().mapToLong(Long::longValue).toArray(), chance)));
            return falls;
        });
    }

    private void roll(int first, double chance, long[] registers, Map<List<Long>, Double> chances) {
        for (int at = first; at < lines.size(); at++) {
            Instruction line = lines.get(at);
            if (line.isArithmetic()) {
                line.calculate(registers);
                continue;
            }
            Distribution die = line.die(registers);
            for (int face = die.min(); face <= die.max(); face++) {
                registers[line.result] = face;
                roll(at + 1, chance * die.chance(face), registers, chances);
            }
            return;
        }
        chances.merge(valuesOf(results, registers), chance, Double::sum);
    }

    private static List<Long> valuesOf(int[] wanted, long[] registers) {
        List<Long> values = new ArrayList<>(wanted.length);
        for (int register : wanted) {
            values.add(registers[register]);
        }
        return values;
    }
}
