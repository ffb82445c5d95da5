package fulcrum.engine.exact;

import fulcrum.engine.exact.Code.Kind;
import fulcrum.engine.exact.Code.Line;
import fulcrum.program.Amount;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the lines at which equal states merge, and which registers are still to be read at each. */
final class Stations {
    private final Code code;
    private final BitSet drawn = new BitSet();
    private final BitSet jumpedTo = new BitSet();
    private final Map<Integer, BitSet> liveAtTarget = new HashMap<>();
    private final @Nullable Station[] stations;

    private Stations(Code code) {
        this.code = code;
        stations = new Station[code.lines.size()];
        for (Line line : code.lines) {
            if (line.kind == Kind.ROLL || line.kind == Kind.CHANCE) {
                drawn.set(line.result);
            } else if (line.kind == Kind.SKIP_UNLESS || line.kind == Kind.LAP) {
                jumpedTo.set(line.target);
            }
        }
    }

    /** For each line, its station if it has one. */
    static @Nullable Station[] of(Code code) {
        Stations finder = new Stations(code);
        boolean changed;
        do {
            changed = finder.walkBackwards();
        } while (changed);
        return finder.stations;
    }

    private boolean walkBackwards() {
        boolean changed = false;
        BitSet live = new BitSet();
        for (int at = code.lines.size() - 1; at >= 0; at--) {
            Line line = code.lines.get(at);
            if (line.kind == Kind.SKIP_UNLESS || line.kind == Kind.LAP) {
                live.or(liveAtTarget.getOrDefault(line.target, new BitSet()));
            } else if (line.result != Code.NO_RESULT) {
                live.clear(line.result);
            }
            for (int register : line.reads) {
                live.set(register, live.get(register) || code.held(register) != null);
            }
            if (jumpedTo.get(at)) {
                changed |= !live.equals(liveAtTarget.put(at, (BitSet) live.clone()));
            }
            stations[at] = at == 0 || merges(line, live) ? station(at, live) : null;
        }
        return changed;
    }

    private boolean merges(Line line, BitSet live) {
        return switch (line.kind) {
            case LAP, END, CHOOSE -> true;
            // While an earlier die is still to be read, no two of its outcomes can have met.
            case ROLL, CHANCE -> !live.intersects(drawn);
            default -> false;
        };
    }

    private Station station(int at, BitSet live) {
        List<Amount> held = new ArrayList<>();
        live.stream().forEach(register -> held.add(Objects.requireNonNull(code.held(register))));
        return new Station(at, code.lines.get(at), held, code.relevance);
    }
}
