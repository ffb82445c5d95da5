package fulcrum.analysis.search;

import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of the things that an open decision offers: an action, with an item if it has any.
 *
 * @param item as the solver names it, or empty
 * @param count the item, if it is a number
 */
record OfferedAction(Action action, String item, Optional<Long> count) {
    static OfferedAction of(Decision decision, String offered) {
        Action action = Stream.concat(decision.actions().stream(), Stream.of(Action.STOP))
                .filter(one -> (offered + " ").startsWith(one.name() + " "))
                .max(Comparator.comparingInt(one -> one.name().length()))
                .orElseThrow();
        String item = offered.substring(action.name().length()).strip();
        return new OfferedAction(
                action,
                item,
                Optional.of(item).filter(text -> text.matches("-?\\d{1,15}")).map(Long::parseLong));
    }

    /** The pick that names this item, if one can. */
    Optional<StrategyLine.Pick> pick() {
        return count().<Expr>map(Terms::number)
                .or(() -> Optional.of(item)
                        .filter(text -> text.matches("\\p{L}[\\p{L}\\d_ -]*"))
                        .map(Terms::name))
                .map(StrategyLine.Wanted::new);
    }
}
