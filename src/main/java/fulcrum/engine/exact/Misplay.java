package fulcrum.engine.exact;

import fulcrum.program.Choice;

/**
 * A line of a written strategy that takes one action where another is better. The losses of all a side's mistakes add
 * up to what it gives away.
 *
 * @param times how often that happens in one trial, on average
 * @param loss what it costs in the objective in one trial, on average
 */
public record Misplay(Choice choice, String line, String taken, String better, double times, double loss) {}
