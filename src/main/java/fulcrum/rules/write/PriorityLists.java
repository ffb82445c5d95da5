package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Luck;
import fulcrum.rules.value.Merge;
import fulcrum.strategy.Line;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Writes what the written strategies do at one decision: each goes down its lines, and then the options in their order. */
final class PriorityLists {
    private final Writer writer;
    private final Decl.Decision declared;
    private final IntFunction<Offer> offers;
    private final boolean byPosition;
    private final Map<Integer, Picks.Picked> taken = new TreeMap<>();
    private Value line = Value.ZERO;
    private Flag undecided = Flag.NO;

    /**
     * @param offers by the option's position
     * @param byPosition whether an item is given by its position among the option's entries
     */
    PriorityLists(Writer writer, Decl.Decision declared, IntFunction<Offer> offers, boolean byPosition) {
        this.writer = writer;
        this.declared = declared;
        this.offers = offers;
        this.byPosition = byPosition;
    }

    /** By the option's position. */
    Map<Integer, Picks.Picked> taken() {
        return taken;
    }

    /** The position of the line that decided, or the count of the lines if none did. */
    Value line() {
        return line;
    }

    /**
     * @param allowed the positions of the options that are not forbidden
     * @param applies whether it is one who plays these lines that decides
     */
    void follow(List<Line> lines, List<Integer> allowed, Flag applies, Scope<Local> scope) {
        undecided = applies;
        for (int position = 0; position < lines.size() && !undecided.isImpossible(); position++) {
            StrategyLine written = writer.players.parsed(lines.get(position));
            List<Integer> named = allowed.stream()
                    .filter(i -> declared.options()
                            .get(i)
                            .name()
                            .key()
                            .equals(written.option().key()))
                    .toList();
            if (isAnything(written)) {
                takeAnything(written, position, allowed, scope);
            } else if (!named.isEmpty()) {
                take(named.get(0), written.pick(), written.condition(), Flag.YES, position, scope);
            }
        }
        for (int option : allowed) {
            if (!undecided.isImpossible()
                    && declared.fallsBackOn(declared.options().get(option))) {
                take(option, new StrategyLine.First(), Optional.empty(), Flag.YES, lines.size(), scope);
            }
        }
    }

    private boolean isAnything(StrategyLine written) {
        return written.option().key().equals(Builtins.ANYTHING)
                && declared.options().stream()
                        .noneMatch(option -> option.name().key().equals(Builtins.ANYTHING));
    }

    private void takeAnything(StrategyLine written, int position, List<Integer> allowed, Scope<Local> scope) {
        Emitter out = writer.out;
        Flag applies = out.andThen(
                undecided,
                () -> written.condition().map(test -> writer.holds(test, scope)).orElse(Flag.YES));
        Value toPass = Luck.positionBelow(
                out,
                applies.then(Value.sum(allowed, i -> offers.apply(i).isLegal().count()), Value.ZERO));
        for (int option : allowed) {
            take(
                    option,
                    new StrategyLine.AtRandom(written.option().at()),
                    Optional.empty(),
                    applies.and(toPass.is(0)),
                    position,
                    scope);
            toPass = toPass.minus(offers.apply(option).isLegal().count());
        }
    }

    /** @param drawn whether luck lets the line take this option */
    private void take(
            int option,
            StrategyLine.Pick pick,
            Optional<Expr> condition,
            Flag drawn,
            int position,
            Scope<Local> scope) {
        Offer offer = offers.apply(option);
        Flag due = undecided.and(offer.isLegal()).and(drawn);
        Picks.Picked picked =
                writer.weighing(() -> new Picks(writer, offer, scope, byPosition).by(pick, condition, due));
        if (!picked.found().isImpossible()) {
            taken.merge(
                    option,
                    picked,
                    (before, now) -> new Picks.Picked(
                            before.found().or(now.found()),
                            Merge.either(writer.out, now.found(), now.item(), before.item())));
        }
        line = picked.found().then(Value.of(position), line);
        boolean sure =
                drawn.and(offer.isLegal()).isCertain() && condition.isEmpty() && !(pick instanceof StrategyLine.Wanted);
        undecided = sure ? Flag.NO : undecided.unless(picked.found());
    }
}
