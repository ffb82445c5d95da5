package fulcrum.web.source;

import fulcrum.dice.Progress;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Hook;
import fulcrum.language.Stmt;
import fulcrum.rules.RulesGame;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.write.Reached;
import fulcrum.scenario.Location;
import fulcrum.scenario.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** How often play enters the block that each line opens. No trials are played if anyone is left to the solver. */
public record LineCounts(long trials, List<Count> counts) {
    private static final long MOST_TRIALS = 8_192;
    private static final long FEWEST_TRIALS = 64;
    private static final long CONFLICTS_IN_ALL = 30_000;

    /** @param last the line of the block's last statement */
    public record Count(String file, int line, int last, double perTrial) {}

    /** @param names turns a source's name into the page's */
    public static LineCounts of(Scenario scenario, long seed, UnaryOperator<String> names) {
        if (!(scenario.game() instanceof RulesGame game) || scenario.hasPerfectPlayers()) {
            return new LineCounts(0, List.of());
        }
        long trials = Math.min(MOST_TRIALS, Math.max(FEWEST_TRIALS, CONFLICTS_IN_ALL / scenario.conflictsPlanned()));
        Totals totals = Sampler.of(scenario.compile(Play.AS_WRITTEN.watching(Play.Watch.BLOCKS))
                        .program())
                .play(seed, 0, trials, 1, Progress.IGNORED);
        Rulebook book = game.forms().book();
        Counter counter = new Counter(totals, book, names);
        book.routines().forEach(counter::routine);
        return new LineCounts(trials, new ArrayList<>(counter.counts.values()));
    }

    private static final class Counter {
        /** By file and line. Where a line opens two blocks, as {@code else if} does, it has the inner one's count. */
        private final Map<String, Count> counts = new LinkedHashMap<>();

        private final Totals totals;
        private final Rulebook book;
        private final UnaryOperator<String> names;

        Counter(Totals totals, Rulebook book, UnaryOperator<String> names) {
            this.totals = totals;
            this.book = book;
            this.names = names;
        }

        void routine(Decl routine) {
            if (routine instanceof Decl.Rule rule && Hook.of(rule).isEmpty()) {
                block(rule.name().at().location(), rule.body());
            } else if (routine instanceof Decl.Decision decision) {
                decision.options().forEach(option -> block(option.name().at().location(), option.body()));
            }
        }

        private void block(Location opener, List<Stmt> block) {
            if (block.isEmpty()) {
                return;
            }
            List<String> observed = List.copyOf(totals.program().observations());
            String entered = Reached.entered(block);
            double times = observed.contains(entered) ? totals.observed(entered).total() : 0;
            if (times == 0 && observed.contains(Reached.imagined(block))) {
                // A strategy or `odds` works it out, which cannot be counted.
                return;
            }
            int last = Stmt.all(block)
                    .mapToInt(line -> line.at().location().line())
                    .max()
                    .orElseThrow();
            counts.put(
                    opener.file() + ":" + opener.line(),
                    new Count(names.apply(opener.file()), opener.line(), last, times / totals.trials()));
            if (times > 0) {
                block.forEach(this::statement);
            }
        }

        private void statement(Stmt statement) {
            Location at = statement.at().location();
            if (statement instanceof Stmt.If choice) {
                block(at, choice.then());
                if (!choice.otherwise().isEmpty()) {
                    block(elseAbove(choice.otherwise().get(0).at().location()), choice.otherwise());
                }
            } else if (!(statement instanceof Stmt.Secretly)) {
                block(at, statement.inner());
            }
        }

        /** The syntax tree does not keep the place of an {@code else}. Only comments can stand between it and its block. */
        private Location elseAbove(Location first) {
            List<String> lines = book.sources().stream()
                    .filter(source -> source.name().equals(first.file()))
                    .map(Source::text)
                    .flatMap(String::lines)
                    .toList();
            int line = first.line();
            while (line > 1 && !lines.get(line - 1).matches("(?i)\\s*else\\b.*")) {
                line--;
            }
            return new Location(first.file(), line, 1);
        }
    }
}
