package fulcrum.rules.value;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.StepBlock;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A way out of a loop, a rule or the conflict. A program has no jumps, so taking it sets a flag that guards the rest. */
public final class Exit {
    /** A place where it is taken with a value. */
    private record Site(Variable taken, Symbolic value, List<Amount> parts) {
        Symbolic kept() {
            Iterator<Amount> next = parts.iterator();
            return value.map(unused -> next.next().now());
        }
    }

    private final Emitter out;
    private final StepBlock home;
    private final List<Site> sites = new ArrayList<>();
    private @Nullable Variable taken;

    /** The value, if every trial takes it at one place. That needs no flag, and so leaves arithmetic unbroken. */
    private @Nullable Symbolic certain;

    /** One that leads to the end of what is about to be written. */
    public Exit(Emitter out) {
        this.out = out;
        this.home = out.script().current();
    }

    public void take() {
        if (taken == null) {
            taken = flag();
        }
        taken.set(1);
        out.mayHaveTaken(this);
    }

    public void take(Symbolic value) {
        if (taken == null
                && out.script().current().equals(home)
                && out.isPlaying().isCertain()) {
            certain = value;
            out.mayHaveTaken(this);
            return;
        }
        Variable here = flag();
        here.set(1);
        sites.add(new Site(
                here,
                value,
                value.parts().stream()
                        .map(part -> out.script().keep(part, home))
                        .toList()));
        take();
    }

    public boolean isEverTaken() {
        return taken != null || certain != null;
    }

    /** Marks the point that it leads to. */
    public void arrive() {
        out.forget(this);
    }

    /**
     * The value that it was taken with.
     *
     * @param otherwise for trials that get here without it, if any can
     */
    public Symbolic value(Optional<Symbolic> otherwise) {
        if (certain != null) {
            return certain;
        }
        List<Symbolic> values = Stream.concat(sites.stream().map(Site::kept), otherwise.stream())
                .toList();
        if (values.isEmpty()) {
            throw new Unreachable();
        }
        return Merge.firstThatHolds(
                out, sites.stream().map(site -> site.taken().above(0)).toList(), values);
    }

    Flag isTaken() {
        return taken == null ? Flag.of(certain != null) : taken.above(0);
    }

    private Variable flag() {
        return out.script().variableOf(home, "an exit", 0, Range.TRUTH);
    }
}
