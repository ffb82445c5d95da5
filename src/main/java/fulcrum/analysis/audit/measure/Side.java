package fulcrum.analysis.audit.measure;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.tournament.Tournament;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.Team;
import fulcrum.result.Estimate;
import fulcrum.scenario.Words;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Characters who play together throughout a scenario. Their result is the mean of their own. */
public record Side(Alliances alliances) {
    private static final int MOST_NAMED = 4;

    /** That of the first player. */
    public static Side first(Scenario scenario) {
        return new Side(Alliances.around(scenario, scenario.firstPlayer()));
    }

    /** The first player's, and then the other, if there are two that can be told apart. */
    public static List<Side> all(Scenario scenario) {
        Side first = first(scenario);
        return Stream.concat(Stream.of(first), first.opponent().stream()).toList();
    }

    public Optional<Side> opponent() {
        return Tournament.fits(alliances) ? Optional.of(new Side(alliances.flipped())) : Optional.empty();
    }

    public List<Actor> members() {
        return alliances.ours();
    }

    public Play forbidden(Collection<Option> options) {
        Play play = Play.AS_WRITTEN;
        for (Option option : options) {
            play = play.forbidding(option, members());
        }
        return play;
    }

    /** Its score, with a win or a loss that the other side shares counted as a tie. */
    public Estimate share(Scenario scenario, Function<Measured, Optional<Estimate>> estimates) {
        Estimate ours = mean(estimates, members(), Gauge.SCORE);
        return alliances.meetThroughout(scenario)
                ? ours.shareAgainst(mean(estimates, alliances.theirs(), Gauge.SCORE))
                : ours;
    }

    /** "party", "ann and bob", "goblin ×6". */
    public String name() {
        return Team.madeOf(alliances.teams(), members())
                .map(team -> team.name().text())
                .orElseGet(() -> names(members()));
    }

    public static String names(Collection<Actor> characters) {
        Map<String, Long> counts = characters.stream()
                .collect(Collectors.groupingBy(
                        actor -> actor.entry().text(), LinkedHashMap::new, Collectors.counting()));
        List<String> names = new ArrayList<>();
        counts.forEach((entry, count) -> names.add(count == 1 ? entry : entry + " ×" + count));
        if (names.size() > MOST_NAMED) {
            names.subList(MOST_NAMED - 1, names.size()).clear();
            names.add((counts.size() - MOST_NAMED + 1) + " others");
        }
        return Words.joined(names);
    }

    public static List<Measured> metrics(Collection<Actor> characters, Gauge... gauges) {
        return characters.stream()
                .flatMap(actor -> Stream.of(gauges).map(gauge -> new Measured(actor.name(), gauge)))
                .toList();
    }

    /** The members' results come from the same trials, so the interval allows for their moving together. */
    public static Estimate mean(Measurement measurement, Collection<Actor> characters, Gauge gauge) {
        return mean(measurement::find, characters, gauge);
    }

    public static Estimate mean(
            Function<Measured, Optional<Estimate>> estimates, Collection<Actor> characters, Gauge gauge) {
        return Estimate.meanOfSameTrials(metrics(characters, gauge).stream()
                .flatMap(metric -> estimates.apply(metric).stream())
                .toList());
    }
}
