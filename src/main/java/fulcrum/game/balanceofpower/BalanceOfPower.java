package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Creation;
import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Harm;
import fulcrum.game.Scenario;
import fulcrum.game.Study;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.scenario.Field;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Section;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Optional;

/** Players spend Power on dice and Traits, and spend their successes on Wounds and Reserve. */
public final class BalanceOfPower implements Game {
    @Override
    public String name() {
        return "balance-of-power";
    }

    @Override
    public String title() {
        return "Balance of Power";
    }

    @Override
    public List<Field<?>> settings() {
        return Settings.ALL;
    }

    @Override
    public List<String> fixedRulings() {
        return Settings.FIXED_RULINGS;
    }

    @Override
    public List<Field<?>> sections() {
        return List.of(Sheet.GM_POWER);
    }

    @Override
    public List<Field<?>> characterFields() {
        return Sheet.ALL;
    }

    @Override
    public List<Field<?>> conflictFields() {
        return Stakes.ALL;
    }

    @Override
    public List<List<Name>> sides(Section conflict) {
        return Stakes.sides(conflict);
    }

    @Override
    public boolean allowsSeveralSides(Section conflict) {
        return Stakes.listsGoals(conflict);
    }

    @Override
    public List<Decision> decisions() {
        return Decisions.ALL;
    }

    @Override
    public List<Gauge> metrics(Actor character) {
        return Metrics.of(character);
    }

    @Override
    public void check(Scenario scenario, Mistakes mistakes) {
        new Validation(scenario, mistakes).run();
    }

    @Override
    public void note(Scenario scenario, Mistakes slips) {
        NewCharacter.noteOutsiders(scenario, slips);
        Validation.noteHarmlessStrategies(scenario, slips);
        Validation.noteGmAgainstGm(scenario, slips);
    }

    @Override
    public Table seat(Trial trial) {
        return new Campaign(trial);
    }

    @Override
    public List<Option> options() {
        return Decisions.OPTIONS;
    }

    @Override
    public Optional<Gauge> leftover() {
        return Optional.of(Metrics.POWER);
    }

    @Override
    public Optional<Harm> harm(Scenario scenario, Actor character) {
        return Sheet.oneWound(character, scenario.conflicts().get(0), scenario.rules());
    }

    @Override
    public boolean isPlayer(Actor character) {
        return !character.get(Sheet.GM);
    }

    @Override
    public Optional<Creation> creation(Scenario scenario, Actor character) {
        return Optional.of(NewCharacter.inPlaceOf(character, scenario));
    }

    @Override
    public List<Study> studies(Scenario scenario) {
        return Studies.of(scenario.rules());
    }
}
