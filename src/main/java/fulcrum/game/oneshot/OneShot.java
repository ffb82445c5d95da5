package fulcrum.game.oneshot;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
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
import java.util.Map;
import java.util.Optional;

/** OneShot: roll, add a stat, and beat a number or an opponent. Three Life, and five Resolve to turn what matters. */
public final class OneShot implements Game {
    static final Gauge LIFE = new Gauge("life", "Life at the end");
    static final Gauge DAMAGE = new Gauge("damage", "damage at the end");
    static final Gauge RESOLVE = new Gauge("resolve", "Resolve at the end");
    static final Gauge REMOVED = new Gauge("removed", true, "chance of having fallen by the end");
    static final Gauge ROUNDS = new Gauge("rounds", "rounds begun, averaged over the fights");

    @Override
    public String name() {
        return "oneshot";
    }

    @Override
    public String title() {
        return "OneShot";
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
        return List.of(Weapon.ARMOURY);
    }

    @Override
    public List<Field<?>> characterFields() {
        return Sheet.FIELDS;
    }

    @Override
    public List<Field<?>> conflictFields() {
        return List.of(Conflict.SIDES, Check.CHECK);
    }

    @Override
    public List<List<Name>> sides(Section conflict) {
        return conflict.find(Check.CHECK)
                .map(check -> Check.parties(check).stream()
                        .map(party -> List.of(party.get(Check.WHO)))
                        .toList())
                .orElseGet(() -> Game.super.sides(conflict));
    }

    @Override
    public List<Decision> decisions() {
        return Decisions.ALL;
    }

    @Override
    public List<Option> options() {
        return Decisions.OPTIONS;
    }

    @Override
    public List<Gauge> metrics(Actor character) {
        return List.of(LIFE, DAMAGE, RESOLVE, REMOVED);
    }

    @Override
    public List<Gauge> overallMetrics() {
        return List.of(ROUNDS);
    }

    @Override
    public Optional<Gauge> leftover() {
        return Optional.of(RESOLVE);
    }

    @Override
    public Optional<Harm> harm(Scenario scenario, Actor character) {
        int life = Sheet.of(character, scenario).life();
        return life > 1
                ? Optional.of(new Harm("one lost Life", Map.of(Sheet.LIFE.name(), Integer.toString(life - 1)), life))
                : Optional.empty();
    }

    @Override
    public void check(Scenario scenario, Mistakes mistakes) {
        Validation.check(scenario, mistakes);
    }

    @Override
    public void note(Scenario scenario, Mistakes slips) {
        Validation.note(scenario, slips);
    }

    @Override
    public Optional<Creation> creation(Scenario scenario, Actor character) {
        return Optional.of(NewCharacter.inPlaceOf(character, scenario));
    }

    @Override
    public List<Study> studies(Scenario scenario) {
        return new Studies(scenario.rules()).all();
    }

    @Override
    public Table seat(Trial trial) {
        return new OneShotTable(trial);
    }
}
