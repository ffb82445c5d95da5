package fulcrum.strategy;

import fulcrum.program.Rules;
import java.util.Set;
import java.util.function.Function;

/**
 * Who takes a character's decisions, in a program that is being written.
 *
 * @param entry the character's entry in the file, under which all of a {@code count} have their lines counted
 * @param constants the params and settings that conditions can read
 * @param open whether the solver takes the decisions
 * @param countsLines whether {@link #linesObservation} is made
 * @param countsActions whether {@link #actionObservation} is made
 * @param logsFeatures whether {@link Feature#observation} is made, if it is open
 */
public record Agent(
        Rules rules,
        String who,
        String entry,
        Strategy strategy,
        Function<String, Quantity> constants,
        Set<Option> forbidden,
        boolean open,
        boolean countsLines,
        boolean countsActions,
        boolean logsFeatures) {

    /** Counts the position in {@link Strategy#texts} of the line that fired, each time that the decision is taken. */
    public static String linesObservation(String entry, Decision decision) {
        return "lines:" + entry + ":" + decision.name();
    }

    /** Counts, each time that the action is legal, 1 if it is taken and 0 if not. */
    public static String actionObservation(String who, Decision decision, Action action) {
        return "action:" + who + ":" + decision.name() + ":" + action.name();
    }

    /** Starts a decision. The function gives each of its {@linkplain Decision#readings readings}, when one is read. */
    public Menu decide(Decision decision, Function<String, Quantity> readings) {
        return new Menu(this, decision, readings);
    }

    /** Whether it could ever take the action, or is watched for it. Rules that it cannot set off need not be written. */
    public boolean mayTake(Decision decision, Action action) {
        return !forbids(decision, action)
                && (open
                        || countsActions
                        || strategy.names(decision, action)
                        || decision.defaults().contains(action));
    }

    public boolean mayUse(Option option) {
        return !forbidden.contains(option);
    }

    public boolean forbids(Decision decision, Action action) {
        return !forbidden.isEmpty()
                && forbidden.stream().anyMatch(option -> option.uses().contains(new Option.Use(decision, action)));
    }
}
