package fulcrum.language;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A line of a priority list: an option, how to pick its item, and when. */
public record StrategyLine(Expr.Name option, Pick pick, Optional<Expr> condition) {
    /** Which of an option's items is taken. */
    public sealed interface Pick {}

    public record First() implements Pick {}

    public record AtRandom(Place at) implements Pick {}

    /** {@code max} or {@code min}. */
    public record Extreme(Place at, boolean largest) implements Pick {}

    public record Ordered(List<Expr.SortKey> keys) implements Pick {}

    /** A number, or the name of a word, a row or a character. */
    public record Wanted(Expr value) implements Pick {}

    /** What it reads. */
    public List<Expr> expressions() {
        Stream<Expr> picking = pick instanceof Ordered ordered
                ? ordered.keys().stream().map(Expr.SortKey::key)
                : pick instanceof Wanted wanted ? Stream.of(wanted.value()) : Stream.empty();
        return Stream.concat(picking, condition.stream()).toList();
    }
}
