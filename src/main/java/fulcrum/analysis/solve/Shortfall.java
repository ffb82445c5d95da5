package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.engine.exact.Misplay;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far the written strategies fall short of perfect play. */
final class Shortfall {
    private static final int MISPLAYS_SHOWN = 5;

    /** Smaller losses round to nothing in a table. */
    private static final double NOTICEABLE = 5e-5;

    /** A written strategy may lose nothing to perfect play and still be open to a reply aimed at it, so that is the test. */
    private record Side(Alliances alliances, List<Misplay> misplays, double toBestReply) {
        double toPerfectPlay() {
            return total(misplays.stream());
        }

        Stream<Misplay> of(Actor actor) {
            return misplays.stream().filter(misplay -> misplay.choice().who().equals(actor.name()));
        }
    }

    private final Problem problem;
    private final PerfectPlay perfect;
    private final Effort effort;
    private final List<Side> sides;

    Shortfall(Problem problem, PerfectPlay perfect, Effort effort) {
        this.problem = problem;
        this.perfect = perfect;
        this.effort = effort;
        Side ours = side(problem.alliances(), 1);
        sides = problem.bothSides() ? List.of(ours, side(problem.alliances().flipped(), -1)) : List.of(ours);
    }

    String sentence() {
        return sides.stream()
                .map(side -> side.alliances().name() + " gives away " + inWords(side.toBestReply()))
                .collect(Collectors.joining(
                        ", and ",
                        problem.bothSides() ? "Playing as written against the best reply, " : "Playing as written, ",
                        "."));
    }

    Section section() {
        List<Block> blocks = new ArrayList<>();
        if (problem.bothSides()) {
            blocks.add(bySide());
            blocks.add(Block.paragraph("The best reply knows the written strategy, and aims at its weaknesses. Perfect"
                    + " play expects a perfect opponent, and so may leave some of them unpunished."));
        }
        if (!problem.bothSides() || problem.solvedFor().size() > 2) {
            blocks.add(byCharacter());
        }
        ResultTable worst = costliest();
        if (!worst.rows().isEmpty()) {
            blocks.add(worst);
        }
        return new Section("How far the written strategies fall short", blocks);
    }

    /** @param wish 1 if the side wants the objective high, -1 if low */
    private Side side(Alliances alliances, int wish) {
        List<Misplay> misplays = perfect.solution().misplaysOf(names(alliances.ours().stream()));
        if (!problem.bothSides()) {
            return new Side(alliances, misplays, total(misplays.stream()));
        }
        double exploited = perfect.solution()
                .valueAgainst(names(alliances.ours().stream().filter(actor -> !actor.isOptimal())))
                .orElseGet(() -> objectiveOf(problem.solveFor(alliances.theirs(), effort)));
        return new Side(alliances, misplays, wish * (objectiveOf(perfect) - exploited));
    }

    private ResultTable bySide() {
        ResultTable.Builder table = ResultTable.titled(
                problem.unit() == Unit.RATE ? "Points that each side gives away" : "What each side gives away",
                "Side",
                "Strategy",
                "To the best reply",
                "To perfect play");
        for (Side side : sides) {
            String strategies = side.alliances().ours().stream()
                    .map(actor -> actor.strategy().name())
                    .distinct()
                    .collect(Collectors.joining(", "));
            table.row(
                    Cell.text(side.alliances().name()),
                    Cell.text(strategies),
                    cost(side.toBestReply()),
                    cost(side.toPerfectPlay()));
        }
        return table.build();
    }

    private ResultTable byCharacter() {
        ResultTable.Builder table = ResultTable.titled(
                "What each strategy gives away" + (problem.bothSides() ? " to perfect play" : ""),
                "Character",
                "Strategy",
                costHeading());
        for (Side side : sides) {
            for (Actor actor : side.alliances().ours()) {
                table.row(Cell.text(actor.name()), Cell.text(actor.strategy().name()), cost(total(side.of(actor))));
            }
        }
        return table.build();
    }

    private ResultTable costliest() {
        ResultTable.Builder table = ResultTable.titled(
                "Costliest mistakes" + (problem.bothSides() ? " against perfect play" : ""),
                "Character",
                costHeading(),
                "Times a trial",
                "Takes",
                "Better",
                "Line");
        for (Side side : sides) {
            side.alliances().ours().stream()
                    .flatMap(actor -> side.of(actor)
                            .filter(misplay -> misplay.loss() >= NOTICEABLE)
                            .limit(MISPLAYS_SHOWN))
                    .forEach(misplay -> table.row(
                            Cell.text(misplay.choice().who()),
                            cost(misplay.loss()),
                            Cell.amount(misplay.times()),
                            Cell.text(misplay.taken()),
                            Cell.text(misplay.better()),
                            Cell.text(misplay.choice().decision() + ": " + misplay.line())));
        }
        return table.build();
    }

    private double objectiveOf(PerfectPlay play) {
        return play.measurement().estimate(problem.objective()).value();
    }

    private String costHeading() {
        return problem.unit() == Unit.RATE ? "Points lost" : "Lost";
    }

    private Cell cost(double loss) {
        return Cell.amount(Math.max(0, problem.unit() == Unit.RATE ? 100 * loss : loss));
    }

    private String inWords(double loss) {
        if (loss < NOTICEABLE) {
            return "nothing";
        }
        return problem.unit() == Unit.RATE
                ? Numbers.points(Estimate.exactly(loss))
                : Numbers.plain(loss, problem.unit());
    }

    private static double total(Stream<Misplay> misplays) {
        return misplays.mapToDouble(Misplay::loss).sum();
    }

    private static Set<String> names(Stream<Actor> actors) {
        return actors.map(Actor::name).collect(Collectors.toSet());
    }
}
