package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.language.StrategyLine;
import fulcrum.program.Script;
import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A game: what its files may say, and how a conflict is played. Games are found through {@link java.util.ServiceLoader},
 * and must be safe on any thread. Two optional resources lie beside the class: {@code strategies.yaml}, which holds a
 * {@code strategies} section, and {@code template.yaml}, the scenario that a new user starts from.
 */
public interface Game {
    /** As a file names it: "risk". */
    String name();

    /** As a sentence names it: "Risk". */
    String title();

    /** What may stand under {@code rules}: the written settings and the rulings. */
    List<Field<?>> settings();

    /** What a character has, besides {@code count} and {@code strategy}. */
    List<Field<?>> characterFields();

    List<Decision> decisions();

    /** A character's metrics, besides {@link Gauge#OUTCOMES} and {@link Gauge#COUNTS}. {@link #seat} must report each. */
    List<Gauge> metrics(Actor character);

    /** Sets up one trial: declares what lasts through it, and reports the metrics. */
    Table seat(Trial trial);

    /** Writes a scenario's trial down. */
    default Compiled compile(Scenario scenario, Play play) {
        return Trial.write(scenario, play, new Script(play.watched().contains(Play.Watch.STORY)), this::seat);
    }

    /** Whether it can write one program for many variants. */
    default boolean sharesPrograms() {
        return false;
    }

    /**
     * Writes one trial for every combination of these variants of the scenario, if it {@link #sharesPrograms}.
     *
     * @throws Refusal if they differ too much for that
     */
    default Compiled compile(Scenario scenario, Play play, List<Axis> axes) {
        throw new Refusal(title() + " needs a program for each variant.");
    }

    /** What gives the syntax trees of a scenario's strategy lines. */
    default Function<Line, StrategyLine> lineParser(Scenario scenario) {
        return Line::syntax;
    }

    /** The files that it was read from, if it was. */
    default List<Source> sources() {
        return List.of();
    }

    /** Its own strategies, as a scenario's {@code strategies} section would hold them, if not in a resource. */
    default Optional<Node> strategies() {
        return Optional.empty();
    }

    /** What its own sections hold before a scenario adds to them, such as the rows of a table. */
    default Optional<Node.Mapping> givenSections() {
        return Optional.empty();
    }

    /** How many sides a conflict needs. */
    default int fewestSides() {
        return 2;
    }

    /** What a conflict has, besides {@code name}, {@code repeat} and {@code fresh}. */
    default List<Field<?>> conflictFields() {
        return List.of(Conflict.SIDES);
    }

    /** Further sections at the top of a file, such as weapons. */
    default List<Field<?>> sections() {
        return List.of();
    }

    /** What a field that holds a name can be. Unless the game says otherwise, {@code weapon} names one of {@code weapons}. */
    default List<String> namesFor(Scenario scenario, Field<?> field) {
        return scenario.slots().stream()
                .map(Slot::segments)
                .filter(path -> path.size() > 1 && path.get(0).name().key().equals(field.key() + "s"))
                .map(path -> path.get(1).name().text())
                .distinct()
                .toList();
    }

    /** Metrics of the whole trial, named {@code all.NAME}. {@link #seat} must report each. */
    default List<Gauge> overallMetrics() {
        return List.of();
    }

    /** Who is on each side of a conflict, the leader first. */
    default List<List<Name>> sides(FormValues conflict) {
        return conflict.find(Conflict.SIDES).orElse(List.of());
    }

    /** Whether a character may be on more than one side of this conflict. */
    default boolean allowsSeveralSides(FormValues conflict) {
        return false;
    }

    /**
     * Finds what has no meaning or no end. Characters and conflicts that have other mistakes are left out of the
     * scenario; the rules and the game's own sections are there even if they are not {@linkplain FormValues#isSound sound}.
     */
    default void check(Scenario scenario, Mistakes mistakes) {}

    /** Finds what is legal in a sound scenario, but probably not meant. */
    default void note(Scenario scenario, Mistakes slips) {}

    /** Likewise, but by means that take too long for any command but {@code check}, such as playing it. */
    default void inspect(Scenario scenario, Mistakes slips) {}

    /** The piles, hands and other collections that change in play, which real players might not show each other. */
    default List<String> piles() {
        return List.of();
    }

    /** Rulings that no setting changes, a sentence each. */
    default List<String> fixedRulings() {
        return List.of();
    }

    /** What a side can be forbidden, to find what it is worth. */
    default List<Option> options() {
        return List.of();
    }

    /** Its {@link #options}, and one for each other action that is not a default of its decision. */
    default List<Option> allOptions() {
        List<Option> all = new ArrayList<>(options());
        for (Decision decision : decisions()) {
            for (Action action : decision.actions()) {
                Option.Use use = new Option.Use(decision, action);
                if (!decision.defaults().contains(action)
                        && all.stream().noneMatch(one -> one.uses().contains(use))) {
                    boolean shared = decisions().stream()
                            .anyMatch(other ->
                                    !other.equals(decision) && other.actions().contains(action));
                    all.add(Option.of((shared ? decision.name() + "." : "") + action.name(), "", decision, action));
                }
            }
        }
        return all;
    }

    /** The metric of the resource that thrift leaves over. */
    default Optional<Gauge> leftover() {
        return Optional.empty();
    }

    /** The smallest hurt that would count against the character in the scenario's first conflict. */
    default Optional<Harm> harm(Scenario scenario, Actor character) {
        return Optional.empty();
    }

    /** Whether a player makes and plays the character, rather than whoever runs the game. */
    default boolean isPlayer(Actor character) {
        return true;
    }

    /** How a new character could be made in this one's place. */
    default Optional<Creation> creation(Scenario scenario, Actor character) {
        return Optional.empty();
    }

    /** Questions about the game's dice, under this scenario's rules, that a report answers on the side. */
    default List<Study> studies(Scenario scenario) {
        return List.of();
    }
}
