package fulcrum.rules.write;

import com.google.common.math.IntMath;
import fulcrum.program.StepBlock;
import fulcrum.program.Value;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Luck;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic.Items;
import org.jspecify.annotations.Nullable;

/**
 * Writes a conflict that opens by shuffling a few sides or characters once for each order. Whose turn it is then stays
 * known, where otherwise every field would be read through everyone whose turn it might be.
 */
final class TurnOrders {
    private static final int MOST_SHUFFLED = 3;

    private final Writer writer;
    /** The conflict's own block, for as long as no shuffle and no decision has been written in it. */
    private @Nullable StepBlock opening;

    private int order;

    TurnOrders(Writer writer) {
        this.writer = writer;
    }

    void forEachOrder(Runnable conflict) {
        Emitter out = writer.out;
        int orders = out.hints().orders(label());
        Value drawn = Luck.positionBelow(out, Value.of(orders));
        for (order = 0; order < orders; order++) {
            out.when(drawn.is(order), () -> {
                opening = out.script().current();
                conflict.run();
                return true;
            });
        }
        opening = null;
    }

    /** Luck that follows a decision cannot be drawn before it, where the solver would see it. */
    void noteDecision() {
        opening = null;
    }

    Items shuffled(Items items) {
        Emitter out = writer.out;
        int size = items.entries().size();
        boolean areSides = items.entries().stream()
                .allMatch(entry -> entry.times().range().max() == 1
                        && entry.value() instanceof OneOf atom
                        && atom.isFixed()
                        && writer.cast.isInConflict(atom.sample()));
        if (out.script().current() != opening || !areSides || size < 2 || size > MOST_SHUFFLED) {
            return Luck.shuffled(out, items);
        }
        opening = null;
        out.hints().learnOrders(label(), IntMath.factorial(size));
        return Luck.shuffled(out, items, count -> Value.of(order / IntMath.factorial(count - 1) % count));
    }

    private String label() {
        return writer.table().trial().conflict().label();
    }
}
