package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Format;
import fulcrum.game.Plot;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One trial: the characters and the GM's Power, through every session. */
final class Campaign implements Table {
    private static final int MOST_CONFLICTS_PLOTTED = 200;

    private final Trial trial;
    private final Ladder ladder;
    private final Bounds bounds;
    private final Variable gmPower;
    private final Map<Actor, Persona> personas = new LinkedHashMap<>();

    Campaign(Trial trial) {
        this.trial = trial;
        ladder = new Ladder(trial.scenario().rules());
        bounds = new Bounds(trial, ladder);
        long allPower = bounds.power();
        gmPower = trial.variable("gm.power", 0, 0, allPower);
        for (Actor actor : trial.scenario().cast()) {
            Variable power = actor.get(Sheet.GM) ? gmPower : trial.variable(actor + ".power", 0, 0, allPower);
            personas.put(actor, new Persona(trial, actor, power, bounds));
        }
    }

    /** Each session resets Power, from the Attributes as they then are, and nothing else. */
    @Override
    public void startSession(Value session) {
        List<Persona> players =
                personas.values().stream().filter(persona -> !persona.isGm()).toList();
        for (Persona player : players) {
            player.resetPower();
            trial.when(player.remains(), () -> trial.say("{} starts with {} Power.", player, player.power));
        }
        if (players.size() < personas.size()) {
            gmPower.set(trial.scenario()
                    .find(Sheet.GM_POWER)
                    .map(Value::of)
                    .orElseGet(() ->
                            Value.sum(players, player -> player.remains().then(player.power, Value.ZERO))));
            trial.say("The GM starts with {} Power.", gmPower);
        }
    }

    @Override
    public void refresh(Actor character) {
        persona(character).refresh();
    }

    @Override
    public void play(Conflict conflict) {
        new Contest(new Scene(trial, ladder, bounds, this::persona)).play();
        if (trial.plots() && trial.scenario().conflictsPlanned() > 1) {
            Value number = trial.conflictNumber();
            trial.when(
                    number.atMost(MOST_CONFLICTS_PLOTTED),
                    () -> plotProgress(number.within(1, MOST_CONFLICTS_PLOTTED)));
        }
    }

    @Override
    public void finish() {
        if (trial.plots()) {
            for (Persona persona : personas.values()) {
                trial.plot(Metrics.FINAL_WOUNDS, persona.actor.entry().text(), persona.wounds());
            }
            purses().forEach((owner, power) -> trial.plot(Metrics.FINAL_POWER, owner, power));
        }
    }

    private void plotProgress(Value number) {
        purses().forEach((owner, power) -> trial.plot(byConflict(Metrics.POWER_BY_CONFLICT), owner, number, power));
        for (Persona persona : personas.values()) {
            trial.plot(
                    byConflict(Metrics.SURVIVAL),
                    persona.actor.entry().text(),
                    number,
                    persona.remains().count());
        }
    }

    /** A trial that has stopped adds nothing to later conflicts, and the title must not suggest that it does. */
    private Plot byConflict(Plot plot) {
        return trial.scenario().find(Format.STOP_IF).isEmpty()
                ? plot
                : new Plot(
                        plot.name(),
                        plot.title() + ", in the trials that reach it",
                        plot.style(),
                        plot.axis(),
                        plot.step());
    }

    private Map<String, Variable> purses() {
        Map<String, Variable> purses = new LinkedHashMap<>();
        personas.values().forEach(persona -> purses.put(persona.isGm() ? "the GM" : persona.toString(), persona.power));
        return purses;
    }

    private Persona persona(Actor character) {
        return Objects.requireNonNull(personas.get(character));
    }
}
