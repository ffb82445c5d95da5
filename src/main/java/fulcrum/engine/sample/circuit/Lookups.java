package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.circuit.Tables.Input;
import fulcrum.engine.sample.lanes.LaneByLane;
import fulcrum.program.Range;
import fulcrum.program.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;

/** Plays a program's lookups: as gates where the table is small enough, and otherwise lane by lane. */
final class Lookups {
    private static final long MOST_ENTRIES = 1 << 19;
    private static final long MOST_COSTLY_ENTRIES = 1 << 12;

    /** Past this, calling the function lane by lane is quicker. */
    private static final int MOST_GATES = 4000;

    /** From this size on, it pays to skip or pack the lanes that do not ask. */
    private static final int FEWEST_GATES_TO_SKIP = 200;

    private record Column(long offset, int width, Range range) {}

    /** Equal tables are worked out once, however many lines of a strategy read them. */
    private record Table(List<Column> columns, Range result, ToLongFunction<long[]> function) {
        int width() {
            return Word.widthFor(result.max() - result.min());
        }
    }

    /** A sweep or an audit lowers thousands of programs that read the same few tables. */
    private static final Map<Table, Subcircuit> SHARED = new ConcurrentHashMap<>();

    private static final int MOST_SHARED = 256;

    private final Circuit circuit;
    private final Map<Table, Subcircuit> subcircuits = new HashMap<>();

    Lookups(Circuit circuit) {
        this.circuit = circuit;
    }

    Word lookup(List<Input> inputs, Range result, ToLongFunction<long[]> function, Wire asking) {
        Table table = new Table(inputs.stream().map(Lookups::column).toList(), result, function);
        Wire[] wires =
                Wire.joined(inputs.stream().map(input -> input.word().bits()).toList());
        double entries = table.width();
        for (Column column : table.columns()) {
            entries *= column.range().max() - column.range().min() + 1;
        }
        Subcircuit subcircuit = entries > (function instanceof Step.Lookup.Costly ? MOST_COSTLY_ENTRIES : MOST_ENTRIES)
                ? null
                : subcircuits.computeIfAbsent(table, unused -> subcircuit(table, wires.length));
        if (subcircuit == null || subcircuit.gates() > MOST_GATES) {
            return laneByLane(inputs, wires, table, asking);
        }
        if (subcircuit.gates() < FEWEST_GATES_TO_SKIP) {
            return new Word(result.min(), subcircuit.copyOnto(circuit, wires));
        }
        circuit.open(asking);
        Wire[] digits = subcircuit.copyOnto(circuit, wires);
        Arrays.setAll(digits, i -> circuit.branched(Wire.NO, digits[i]));
        circuit.close();
        return new Word(result.min(), digits);
    }

    /** Only a record can equal another program's function, and anything else might hold a great deal of memory. */
    private static Subcircuit subcircuit(Table table, int inputs) {
        Subcircuit subcircuit = SHARED.get(table);
        if (subcircuit == null) {
            subcircuit = new Subcircuit(inputs, (own, bits) -> draw(table, own, bits));
            if (SHARED.size() >= MOST_SHARED) {
                SHARED.clear();
            }
            if (table.function() instanceof Record && subcircuit.gates() <= MOST_GATES) {
                SHARED.put(table, subcircuit);
            }
        }
        return subcircuit;
    }

    private static Column column(Input input) {
        Word word = input.word();
        return new Column(
                word.offset,
                word.width(),
                new Range(input.range().clamp(word.offset), input.range().clamp(word.largest())));
    }

    /** Choosing on the narrowest inputs first leaves the most to share among the many branches below. */
    private static Wire[] draw(Table table, Circuit own, Wire[] bits) {
        Iterator<Wire> next = Arrays.asList(bits).iterator();
        List<Input> inputs = new ArrayList<>();
        for (Column column : table.columns()) {
            Wire[] digits = new Wire[column.width()];
            Arrays.setAll(digits, i -> next.next());
            inputs.add(new Input(new Word(column.offset(), digits), column.range()));
        }
        List<Input> ordered = inputs.stream()
                .sorted(Comparator.comparingInt(input -> input.word().width()))
                .toList();
        int[] positions = inputs.stream().mapToInt(ordered::indexOf).toArray();
        long[] arguments = new long[positions.length];
        Arithmetic arithmetic = new Arithmetic(own);
        Map<Long, Wire[]> answers = new HashMap<>();
        return new Tables(arithmetic).diagram(ordered, table.width(), values -> {
            Arrays.setAll(arguments, i -> values[positions[i]]);
            return answers.computeIfAbsent(
                    table.function().applyAsLong(arguments),
                    answer -> arithmetic.digits(new Word(answer), table.result().min(), table.width()));
        });
    }

    private Word laneByLane(List<Input> inputs, Wire[] wires, Table table, Wire asking) {
        Task task = circuit.task(Wire.joined(List.of(new Wire[] {asking}, wires)), table.width(), MOST_GATES);
        Word result = new Word(table.result().min(), task.outputs);
        task.instruction = layout -> new LaneByLane(
                layout.number(result),
                layout.operand(asking),
                inputs.stream().map(input -> layout.number(input.word())).toList(),
                table.function());
        return result;
    }
}
