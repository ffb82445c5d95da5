package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import fulcrum.scenario.Typed;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Strategies;
import fulcrum.strategy.Strategy;
import fulcrum.strategy.Vocabulary;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A scenario that has been read and found sound. Immutable, and safe on any thread. */
public final class Scenario {
    private final ScenarioFile file;
    private final Constants constants;
    private final Strategies strategies;
    private final Participants participants;
    private final MetricWords metrics;

    private Scenario(ScenarioFile file, Mistakes mistakes) {
        this.file = file;
        Format format = file.format();
        FormValues top = file.document().values();
        FormValues rules = top.find(format.rules).orElseGet(() -> FormValues.empty(top.at()));
        constants = new Constants(format, rules, top.get(Format.PARAMS));
        strategies = new Strategies(format.game().decisions(), top.get(format.strategies), format::builtIn);
        List<FormValues> entries = top.find(format.conflicts).orElse(List.of());
        participants = new Lineup(format.game(), top.get(format.characters), file.rosters(), strategies, mistakes)
                .into(top.get(Format.TEAMS), entries);
        metrics = new MetricWords(this);
        // With a conflict left out, metrics are missing through no fault of the measures that read them.
        if (!entries.isEmpty() && conflicts().size() == entries.size()) {
            metrics.check(mistakes);
        }
        Checks.run(this, mistakes);
        mistakes.refuseIfAny();
    }

    /** Throws a {@link Refusal}, nearly always an {@link InvalidScenario} with every mistake, unless it is sound. */
    public static Scenario read(Source source) {
        return read(source, Games.installed());
    }

    /** Reads a scenario for one of these games, rather than for those installed. */
    public static Scenario read(Source source, List<Game> games) {
        Map<String, Supplier<Game>> byName = new LinkedHashMap<>();
        games.forEach(game -> byName.put(game.name(), () -> game));
        return read(source, byName);
    }

    private static Scenario read(Source source, Map<String, Supplier<Game>> games) {
        Mistakes mistakes = new Mistakes();
        return new Scenario(ScenarioFile.read(source, games, mistakes), mistakes);
    }

    /** A copy with these overrides, checked like a file. Nothing that is unchanged is parsed again. */
    public Scenario with(List<Change> overrides) {
        Mistakes mistakes = new Mistakes();
        return new Scenario(file.with(paths().changed(overrides, mistakes), overrides), mistakes);
    }

    /** A copy with overrides that are each written {@code PATH=VALUE}. */
    public Scenario set(String... assignments) {
        List<Change> overrides = Typed.each(List.of(assignments), this::change);
        return overrides.isEmpty() ? this : with(overrides);
    }

    /** Reads one override that is written {@code PATH=VALUE}. */
    public Change change(String assignment) {
        // From 1, since a name may start with an equals sign.
        int equals = assignment.indexOf('=', 1);
        if (equals < 0) {
            throw new Refusal("write a change as PATH=VALUE.");
        }
        return Change.of(resolve(assignment.substring(0, equals)), assignment.substring(equals + 1));
    }

    /** A copy with one more metric, {@code all.NAME}. A condition gives 1 or 0. */
    public Scenario withMeasure(String name, String expression) {
        List<Slot.Segment> path = List.of(Slot.Segment.of(Format.MEASURES.name()), Slot.Segment.of(name));
        return with(List.of(new Change(path, new Node.Text(expression.strip(), Location.of(expression)))));
    }

    /** Every value that can be changed, defaults included. */
    public List<Slot> slots() {
        return file.document().slots();
    }

    /** The one value that a path means, even with segments left out. */
    public Slot resolve(String path) {
        return paths().resolve(path);
    }

    public CharacterPaths paths() {
        return new CharacterPaths(file.document(), rosters(), teams());
    }

    /** The trial, with the file's own strategies and its story, and nothing observed. */
    public Compiled compile() {
        return compile(Play.TOLD);
    }

    public Compiled compile(Play play) {
        return game().compile(this, play);
    }

    public Game game() {
        return file.format().game();
    }

    public String title() {
        return find(Format.TITLE).orElse(sources().get(0).name());
    }

    /** What a command is given to read it: its file, or the rules file that it plays alone. */
    public String file() {
        return file.name();
    }

    /** The designer's own rules file, unless the game is an installed one. */
    public Optional<Source> rulesFile() {
        return find(Format.GAME)
                .filter(named -> GameReader.reads(named.shown()))
                .map(unused -> game().sources().get(0));
    }

    /** A value from the top of the file: see {@link Format} and {@link Game#sections}. */
    public <T> T get(Field<T> field) {
        return file.document().values().get(field);
    }

    public <T> Optional<T> find(Field<T> field) {
        return file.document().values().find(field);
    }

    /** The top of the file. */
    public FormValues values() {
        return file.document().values();
    }

    /** The strategies that the file itself writes. */
    public List<Strategy> writtenStrategies() {
        return strategies.written(new Mistakes());
    }

    /** The settings and rulings. */
    public FormValues rules() {
        return constants.rules();
    }

    /** A saved analysis as it was typed: one of {@link Draft#ANALYSES}. */
    public Optional<Node> saved(String analysis) {
        return find(Format.ANALYSES.get(Draft.ANALYSES.indexOf(analysis)));
    }

    public List<Actor> characters() {
        return participants.characters();
    }

    public Rosters rosters() {
        return file.rosters();
    }

    public List<Team> teams() {
        return participants.teams();
    }

    public Optional<Team> team(String name) {
        return participants.team(name);
    }

    /** The characters who are in some conflict. */
    public List<Actor> cast() {
        return participants.cast();
    }

    /** Whether the file leaves anyone in the cast to the solver. */
    public boolean hasPerfectPlayers() {
        return cast().stream().anyMatch(Actor::isOptimal);
    }

    /** Everyone whom a name stands for: one character, all of a {@code count}, a team, or nobody. */
    public List<Actor> named(String name) {
        return participants.named(name);
    }

    /** The character whom the user means by this name, or the first of several. They must be in some conflict. */
    public Actor inCast(String name) {
        return participants.inCast(name);
    }

    /** The first player's character to enter a conflict, or else the first of any. */
    public Actor firstPlayer() {
        return participants.firstPlayer(game());
    }

    public List<Conflict> conflicts() {
        return participants.conflicts();
    }

    public int sessions() {
        return get(Format.SESSIONS);
    }

    /** How many conflicts a trial plays, unless it is stopped. */
    public long conflictsPlanned() {
        return sessions() * conflicts().stream().mapToLong(Conflict::repeat).sum();
    }

    /** Every metric, in the order that results show them. */
    public List<Measured> metrics() {
        return metrics.all();
    }

    /** Whether the metric is a count of outcomes that says no more than their share, since no trial can stop early. */
    public boolean onlyRestates(Measured metric) {
        return Gauge.COUNTS.contains(metric.gauge()) && find(Format.STOP_IF).isEmpty();
    }

    /** The metric that the user means by this name. */
    public Measured metric(String name) {
        return metrics.find(name);
    }

    /** The names of the file's strategies, then of the built-in ones that it does not replace. */
    public List<String> strategyNames() {
        return strategies.names();
    }

    /** The strategy that the user means by this name. */
    public Strategy strategy(String name) {
        Mistakes mistakes = new Mistakes();
        Strategy strategy = strategies.find(Name.of(name, Location.of(name)), mistakes);
        mistakes.refuseIfAny();
        return strategy;
    }

    /** What the conditions of this decision are known to read. */
    public Vocabulary vocabulary(Decision decision) {
        return new DecisionWords(decision, constants);
    }

    /** Slips that are legal, but probably not meant. */
    public List<Mistake> notes() {
        return Slips.in(this);
    }

    /** The file, then those that it includes. */
    public List<Source> sources() {
        return Collections.unmodifiableList(file.sources());
    }

    /** The overrides that it has had since it was read. */
    public List<Change> changes() {
        return file.changes();
    }

    /** As one file that stands alone, with what it includes and its overrides written in. */
    public String yaml() {
        return file.document().yaml();
    }

    ScenarioFile typed() {
        return file;
    }

    Node typed(Conflict conflict) {
        return file.conflicts().get(conflicts().indexOf(conflict));
    }

    Constants constants() {
        return constants;
    }

    Strategies strategies() {
        return strategies;
    }

    MetricWords metricWords() {
        return metrics;
    }
}
