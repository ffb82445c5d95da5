package fulcrum.strategy;

import fulcrum.language.Expr;
import fulcrum.language.Syntax;
import fulcrum.program.Value;
import fulcrum.scenario.Location;
import java.util.Optional;

/**
 * A number that a search may build a decision's lines from.
 *
 * @param guard what must hold for it to have a value
 * @param ofItem the action whose item it reads, if it reads one
 * @param fractional whether it need not be whole; if so, it is logged in hundredths
 */
public record Feature(Expr value, Optional<Expr> guard, Optional<Action> ofItem, boolean fractional) {
    public static final int HUNDREDTHS = 100;

    /** An empty guard always holds. */
    public static Feature of(String value, String guard, Optional<Action> ofItem, boolean fractional) {
        return new Feature(
                parsed(value),
                Optional.of(guard).filter(text -> !text.isEmpty()).map(Feature::parsed),
                ofItem,
                fractional);
    }

    public static Feature of(Reading reading) {
        return of(reading.name().replace('-', '_'), "", Optional.empty(), reading.share());
    }

    /** Counts the value of a decision's feature at 1, or nothing at 0 if its guard fails. */
    public static String observation(Decision decision, int position) {
        return "feature:" + decision.name() + ":" + position;
    }

    /** What is logged for this value of it. */
    public Value logged(Calculator calculator, Quantity number) {
        return calculator.floor(
                fractional
                        ? calculator.calculate(Expr.Operator.TIMES, number, Ratio.of(Value.of(HUNDREDTHS), 1))
                        : number);
    }

    private static Expr parsed(String text) {
        return Syntax.expression(text, Location.of(text), key -> false);
    }
}
