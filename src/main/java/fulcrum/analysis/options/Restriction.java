package fulcrum.analysis.options;

import fulcrum.strategy.Action;
import fulcrum.game.Actor;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Camps;
import java.util.Collections;
import fulcrum.analysis.Effort;
import fulcrum.result.Estimate;
import java.util.List;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.Measurement;
import fulcrum.strategy.Option;
import fulcrum.analysis.PerfectPlay;
import fulcrum.game.Play;
import fulcrum.analysis.match.Playbook;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import java.util.stream.Stream;
import java.util.function.Supplier;
import fulcrum.analysis.match.Usage;

import com.google.common.base.Suppliers;

/**
 * One side, forbidden one option at a time. It adapts to the loss: if the effort is exact, both sides play perfectly;
 * otherwise it takes the best strategy that it can find against the file's opponents, with the option and without.
 */
public final class Restriction {
    private static final String DRAFT = "restricted";
    private static final int WAYS_TO_USE = 3;
    private static final long GLANCE = 4096;

    private final Scenario scenario;
    private final Camps side;
    private final Effort effort;
    private final List<Playbook> library;
    private final Supplier<Playbook> champion;
    private final Supplier<Estimate> perfect;
    private final Supplier<Usage> usage;

    public Restriction(Scenario scenario, Camps side, Effort effort) {
        this.scenario = Restaging.playedOut(Restaging.scripted(scenario));
        this.side = side;
        this.effort = effort;
        library = Stream.concat(
                        Stream.of(Playbook.of(scenario.game(), side.leader().strategy())),
                        Playbook.library(scenario).values().stream())
                .distinct()
                .toList();
        champion = Suppliers.memoize(() -> best(library, Play.AS_WRITTEN, Batch.stream(effort, 0)));
        perfect = Suppliers.memoize(() -> solved(Play.AS_WRITTEN));
        usage = Suppliers.memoize(() -> Usage.of(this.scenario, side, effort));
    }

    /** Whether the side ever gets the chance. One that takes no decision is there if, on the same luck, anything differs. */
    public boolean has(Option option) {
        if (option.uses().isEmpty()) {
            return !glance(forbidding(List.of(option))).equals(glance(Play.AS_WRITTEN));
        }
        return !Collections.disjoint(option.uses(), usage.get().legal());
    }

    public Worth worth(Option option) {
        Play restricted = forbidding(List.of(option));
        if (effort.depth() instanceof Effort.Exact) {
            return new Worth(option, side, perfect.get(), solved(restricted));
        }
        Effort own = Batch.stream(effort, 1L + scenario.game().options().indexOf(option));
        Playbook without = best(library, restricted, Batch.stream(own, 0));
        Playbook with = best(
                Stream.concat(Stream.of(champion.get()), using(option, without)).distinct().toList(),
                Play.AS_WRITTEN,
                Batch.stream(own, 1));
        List<Estimate> scores =
                Match.all(List.of(match(with, Play.AS_WRITTEN), match(without, restricted)), Batch.stream(own, 2));
        return new Worth(option, side, scores.get(0), scores.get(1));
    }

    /** The side's best score when it may use none of these. */
    public Estimate without(List<Option> options) {
        Play restricted = forbidding(options);
        Effort own = Batch.stream(effort, 1L + scenario.game().options().size());
        return match(best(library, restricted, Batch.stream(own, 0)), restricted).measure(Batch.stream(own, 1));
    }

    /** The strategy with each known way of using the option, tried before its other lines and after them. */
    private Stream<Playbook> using(Option option, Playbook playbook) {
        Stream.Builder<Playbook> variants = Stream.builder();
        for (Option.Use use : option.uses()) {
            List<String> rest = playbook.lines(use.decision()).stream()
                    .filter(line -> !Playbook.takes(use, line))
                    .toList();
            Stream<String> known = library.stream()
                    .flatMap(other -> other.lines(use.decision()).stream())
                    .filter(line -> Playbook.takes(use, line));
            Stream<String> bare = use.action().takes() == Action.Takes.NOTHING ? Stream.of(use.action().name()) : Stream.empty();
            Stream.concat(bare, known).distinct().limit(WAYS_TO_USE).forEach(line -> {
                variants.add(playbook.with(use.decision(), Stream.concat(Stream.of(line), rest.stream()).toList()));
                variants.add(playbook.with(use.decision(), Stream.concat(rest.stream(), Stream.of(line)).toList()));
            });
        }
        return variants.build();
    }

    private Playbook best(List<Playbook> playbooks, Play play, Effort luck) {
        List<Integer> ranked = Match.ranked(playbooks.stream().map(playbook -> match(playbook, play)).toList(), luck);
        return playbooks.get(ranked.isEmpty() ? 0 : ranked.get(0));
    }

    private Match match(Playbook playbook, Play play) {
        return new Match(
                () -> playbook.playedBy(scenario, side.ours(), Playbook.freeName(scenario, DRAFT)),
                play,
                side.scores(scenario));
    }

    private Estimate solved(Play play) {
        List<Actor> open = side.opposed() ? scenario.cast() : side.ours();
        Play solving = play.leavingOpen(open).measuringOnly(List.of(side.score()));
        return PerfectPlay.of(scenario, solving, side, side.score(), effort.watch())
                .measurement()
                .estimate(side.score());
    }

    private List<Estimate> glance(Play play) {
        Measurement measurement = Measurement.of(scenario, play, effort.withDepth(new Effort.Trials(GLANCE)));
        return scenario.metrics().stream().map(measurement::estimate).toList();
    }

    private Play forbidding(List<Option> options) {
        Play play = Play.AS_WRITTEN;
        for (Option option : options) {
            play = play.forbidding(option, side.ours());
        }
        return play;
    }
}
