package fulcrum.engine.exact;

import fulcrum.program.Choice;
import java.util.List;

/**
 * A secret decision at which perfect play takes its action by chance, so that the other side cannot guess it.
 *
 * @param situation the variables that tell its state from the others there, in the order of their declaration
 * @param times how often it comes up in one trial, on average
 * @param shares the actions that are ever taken, the likeliest first
 */
public record Mix(Choice choice, List<Reading> situation, double times, List<Share> shares) {
    public record Reading(String variable, long value) {}

    public record Share(String action, double chance) {}

    Mix comingUp(double often) {
        return new Mix(choice, situation, often, shares);
    }
}
