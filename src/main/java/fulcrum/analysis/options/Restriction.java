package fulcrum.analysis.options;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Usage;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Actor;
import fulcrum.game.Camps;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.strategy.Action;
import fulcrum.strategy.Option;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One side, forbidden one option at a time. It adapts to the loss: if the effort is exact, both sides play perfectly;
 * otherwise it takes the best strategy that it can find against the file's opponents, with the option and without.
 */
public final class Restriction {
    public static final int MATCHES_TO_RECHECK = 20;

    private static final String DRAFT = "restricted";
    private static final int WAYS_TO_USE = 3;
    private static final long GLANCE = 4096;

    private final Scenario scenario;
    private final Camps side;
    private final Effort effort;
    private final List<Playbook> library;
    private final List<Playbook> plans;
    private final Supplier<Playbook> champion;
    private final Supplier<Estimate> perfect;
    private final Supplier<Usage> usage;

    public Restriction(Scenario scenario, Camps side, Effort effort) {
        this(scenario, side, effort, List.of());
    }

    private Restriction(Scenario scenario, Camps side, Effort effort, List<Playbook> known) {
        this.scenario = Restaging.playedOut(Restaging.scripted(scenario));
        this.side = side;
        this.effort = effort;
        library = Stream.concat(
                        Stream.of(Playbook.of(scenario.game(), side.leader().strategy())),
                        Playbook.library(scenario).values().stream())
                .distinct()
                .toList();
        plans = known.isEmpty() ? library : known;
        champion = Suppliers.memoize(() -> best(plans, Play.AS_WRITTEN, Batch.stream(effort, 0)));
        perfect = Suppliers.memoize(() -> solved(Play.AS_WRITTEN));
        usage = Suppliers.memoize(() -> Usage.of(this.scenario, side, effort));
    }

    /** For a quick second look in a variant, starting from the strategies that were best the first time. */
    public static Restriction rechecking(Worth worth, Scenario variant, Effort effort) {
        return new Restriction(variant, worth.side(), effort, worth.played());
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
            return new Worth(option, side, perfect.get(), solved(restricted), List.of());
        }
        Effort own = Batch.stream(effort, 1L + scenario.game().options().indexOf(option));
        Playbook without = best(plans, restricted, Batch.stream(own, 0));
        Playbook with = best(
                Stream.concat(Stream.of(champion.get()), using(option, without))
                        .distinct()
                        .toList(),
                Play.AS_WRITTEN,
                Batch.stream(own, 1));
        List<Estimate> scores =
                Match.all(List.of(match(with, Play.AS_WRITTEN), match(without, restricted)), Batch.stream(own, 2));
        return new Worth(
                option,
                side,
                scores.get(0),
                scores.get(1),
                Stream.of(with, without).distinct().toList());
    }

    /** The side's best score when it may use none of these. */
    public Estimate without(List<Option> options) {
        Play restricted = forbidding(options);
        Effort own = Batch.stream(effort, 1L + scenario.game().options().size());
        return match(best(plans, restricted, Batch.stream(own, 0)), restricted).measure(Batch.stream(own, 1));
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
            Stream<String> bare = use.action().takes() == Action.Takes.NOTHING
                    ? Stream.of(use.action().name())
                    : Stream.empty();
            Stream.concat(bare, known).distinct().limit(WAYS_TO_USE).forEach(line -> {
                variants.add(playbook.with(
                        use.decision(),
                        Stream.concat(Stream.of(line), rest.stream()).toList()));
                variants.add(playbook.with(
                        use.decision(),
                        Stream.concat(rest.stream(), Stream.of(line)).toList()));
            });
        }
        return variants.build();
    }

    private Playbook best(List<Playbook> playbooks, Play play, Effort luck) {
        return playbooks.get(Match.best(
                playbooks.stream().map(playbook -> match(playbook, play)).toList(), luck));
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

    private List<Optional<Estimate>> glance(Play play) {
        return Measurement.of(scenario, play, effort.withDepth(new Effort.Trials(GLANCE)))
                .estimates();
    }

    private Play forbidding(List<Option> options) {
        Play play = Play.AS_WRITTEN;
        for (Option option : options) {
            play = play.forbidding(option, side.ours());
        }
        return play;
    }
}
