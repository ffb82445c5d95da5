package fulcrum.rules;

import fulcrum.engine.narrate.Pilot;
import fulcrum.game.Actor;
import fulcrum.game.Axis;
import fulcrum.game.Compiled;
import fulcrum.game.Conflict;
import fulcrum.game.Creation;
import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.game.Gauge;
import fulcrum.game.Harm;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.Study;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Hook;
import fulcrum.language.StrategyLine;
import fulcrum.rules.check.Type;
import fulcrum.rules.form.Forms;
import fulcrum.rules.form.Gauges;
import fulcrum.rules.value.Hints;
import fulcrum.rules.write.BuildList;
import fulcrum.rules.write.CharacterQuestions;
import fulcrum.rules.write.Compiler;
import fulcrum.rules.write.Experiments;
import fulcrum.rules.write.Inspection;
import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The game that a rules file describes. */
public record RulesGame(Forms forms) implements Game {
    @Override
    public String name() {
        return Games.shippedName(sources().get(0))
                .orElseGet(() -> forms.book().start().brief().replaceFirst(":1$", ""));
    }

    @Override
    public String title() {
        return forms.book().title();
    }

    @Override
    public List<Source> sources() {
        return forms.book().sources();
    }

    @Override
    public List<Field<?>> settings() {
        return forms.fields().of(Owner.SETTINGS);
    }

    @Override
    public List<Field<?>> characterFields() {
        return forms.fields().of(Owner.CHARACTER);
    }

    @Override
    public List<Field<?>> conflictFields() {
        return Stream.concat(Stream.of(Conflict.SIDES), forms.fields().of(Owner.SCENE).stream())
                .toList();
    }

    @Override
    public List<Field<?>> sections() {
        return Stream.concat(forms.fields().of(Owner.SHARED).stream(), forms.fields().tables().values().stream())
                .toList();
    }

    @Override
    public Optional<Node.Mapping> givenSections() {
        return Optional.of(forms.fields().rows());
    }

    @Override
    public List<List<Name>> sides(FormValues conflict) {
        return forms.fields().sides().of(conflict).orElseGet(() -> Game.super.sides(conflict));
    }

    @Override
    public boolean allowsSeveralSides(FormValues conflict) {
        return !forms.fields().sides().named(conflict).isEmpty();
    }

    @Override
    public List<String> fixedRulings() {
        return forms.book().rulings();
    }

    @Override
    public Optional<Gauge> leftover() {
        return forms.book()
                .word(Hook.RESOURCE)
                .flatMap(word -> forms.gauges().named(Words.key(word.text())))
                .or(forms.gauges()::resource);
    }

    @Override
    public boolean isPlayer(Actor character) {
        return forms.book()
                .word(Hook.GAME_MASTER)
                .flatMap(field -> forms.fields()
                        .given(character.values(), forms.book().fields(Owner.CHARACTER), Words.key(field.text())))
                .filter(Boolean.TRUE::equals)
                .isEmpty();
    }

    @Override
    public Optional<Harm> harm(Scenario scenario, Actor character) {
        return new CharacterQuestions(forms, scenario, character).harm();
    }

    @Override
    public void note(Scenario scenario, Mistakes slips) {
        Inspection.note(forms, scenario, slips);
    }

    @Override
    public int fewestSides() {
        return forms.book().fewestSides().orElse(1);
    }

    @Override
    public List<Decision> decisions() {
        return forms.decisions().all();
    }

    @Override
    public Optional<Node> strategies() {
        return Optional.of(forms.decisions().strategies());
    }

    @Override
    public Function<Line, StrategyLine> lineParser(Scenario scenario) {
        return forms.decisions().readerFor(scenario, forms.fields())::read;
    }

    @Override
    public List<Option> options() {
        return forms.decisions().options(forms.fields());
    }

    @Override
    public List<Gauge> metrics(Actor character) {
        return forms.gauges().withRemoved(forms.gauges().of(character));
    }

    /** Those that every character has, whatever names a scenario gives in their groups. */
    public List<Gauge> commonMetrics() {
        return forms.gauges().withRemoved(forms.gauges().ofAnyone());
    }

    @Override
    public List<Gauge> overallMetrics() {
        return Stream.concat(
                        forms.gauges().ofTrial().stream().map(Gauges.Reported::gauge),
                        forms.analysis().tracked().stream().map(Gauges::of))
                .toList();
    }

    @Override
    public List<String> piles() {
        return Stream.of(Owner.CHARACTER, Owner.SIDE, Owner.SHARED)
                .flatMap(owner -> forms.book().fields(owner).all().stream())
                .filter(field -> forms.analysis().isChanged(field)
                        && List.of(Type.Sort.POOL, Type.Sort.LIST)
                                .contains(forms.analysis().typeOf(field).sort()))
                .map(field -> field.name().text())
                .distinct()
                .toList();
    }

    @Override
    public void check(Scenario scenario, Mistakes mistakes) {
        new ScenarioChecks(forms, scenario, mistakes).run();
    }

    @Override
    public void inspect(Scenario scenario, Mistakes slips) {
        new Reach(forms, scenario, slips).inspect();
        if (scenario.rulesFile().isPresent()) {
            new Unused(forms, scenario, slips).note();
            // A mistake in a study would otherwise wait for a report.
            studies(scenario).stream()
                    .flatMap(study -> study.cases().stream().limit(1))
                    .forEach(one -> Pilot.check(one.experiment().get().program()));
        }
    }

    @Override
    public List<String> namesFor(Scenario scenario, Field<?> field) {
        return new ScenarioChecks(forms, scenario, new Mistakes())
                .names(forms.fields().typeOf(field));
    }

    @Override
    public Optional<Creation> creation(Scenario scenario, Actor character) {
        return forms.book()
                .build()
                .map(build -> BuildList.of(forms, scenario, build, character))
                .or(() -> new CharacterQuestions(forms, scenario, character).creation());
    }

    @Override
    public List<Study> studies(Scenario scenario) {
        return forms.book().studies().stream()
                .map(study -> Experiments.study(forms, scenario, study))
                .toList();
    }

    @Override
    public Compiled compile(Scenario scenario, Play play) {
        return compile(scenario, play, List.of());
    }

    @Override
    public boolean sharesPrograms() {
        return true;
    }

    @Override
    public Compiled compile(Scenario scenario, Play play, List<Axis> axes) {
        return Compiler.trial(forms, scenario, play, axes);
    }

    @Override
    public Table seat(Trial trial) {
        return Compiler.seat(forms, trial, new Hints(), new Mistakes(), List.of());
    }
}
