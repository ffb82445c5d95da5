package fulcrum.analysis.search;

import fulcrum.analysis.search.Survey.Situation;
import fulcrum.dice.Xoshiro;
import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes small changes to a plan. Most start from a situation that came up, and change what is done there. */
record Mutations(Plan plan, Survey survey, List<Plan> library, DecisionWeights weights, Xoshiro random) {
    private static final int MOST_LINES = 12;
    private static final int MOST_CLAUSES = 4;
    private static final List<Integer> STEPS = List.of(-4, -2, -1, -1, -1, 1, 1, 1, 2, 4);

    /** The plainest changes, the likeliest to help first: another strategy's list, or one more line with no condition. */
    List<Edit> plain() {
        List<Edit> lists = new ArrayList<>();
        List<Edit> lines = new ArrayList<>();
        List<Edit> narrowed = new ArrayList<>();
        for (Decision decision : survey.decisions()) {
            library.forEach(other -> lists.add(new Edit(decision, plan.lines(decision), other.lines(decision), 0)));
            for (Action action : offered(decision)) {
                for (PlanLine line : clauses(decision).plainLines(action)) {
                    lines.add(Edit.inserting(decision, line, 0));
                    IntStream.range(0, plan.lines(decision).size())
                            .filter(at -> plan.lines(decision).get(at).takes(action))
                            .forEach(at -> lines.add(Edit.replacing(plan, decision, at, line)));
                }
                clauses(decision)
                        .narrowedLines(action)
                        .forEach(line -> narrowed.add(Edit.inserting(decision, line, 0)));
            }
        }
        return Stream.of(lists, lines, random.shuffled(narrowed))
                .flatMap(List::stream)
                .toList();
    }

    /** Each line that picks among items, with its condition kept and each other plain way to pick. */
    List<Edit> otherPicks() {
        List<Edit> edits = new ArrayList<>();
        for (Decision decision : survey.decisions()) {
            for (int at = 0; at < plan.lines(decision).size(); at++) {
                PlanLine line = plan.lines(decision).get(at);
                for (Action action : offered(decision)) {
                    if (line.takes(action) && action.takes() == Action.Takes.PICK) {
                        for (PlanLine other : clauses(decision).plainLines(action)) {
                            edits.add(Edit.replacing(plan, decision, at, other.and(line.clauses())));
                        }
                    }
                }
            }
        }
        return random.shuffled(edits);
    }

    /** Without the lines whose option the survey never saw on offer. */
    static Plan possible(Plan plan, Survey survey) {
        Plan possible = plan;
        for (Decision decision : plan.decisions()) {
            List<Action> never = decision.actions().stream()
                    .filter(action -> !survey.offers(new Option.Use(decision, action)))
                    .toList();
            possible = possible.with(
                    decision,
                    plan.lines(decision).stream()
                            .filter(line -> never.stream().noneMatch(line::takes))
                            .toList());
        }
        return possible;
    }

    /** Each line left out, each clause, and each last key. */
    static List<Edit> simplifying(Plan plan) {
        List<Edit> lines = new ArrayList<>();
        List<Edit> parts = new ArrayList<>();
        for (Decision decision : plan.decisions()) {
            for (int at = 0; at < plan.lines(decision).size(); at++) {
                PlanLine line = plan.lines(decision).get(at);
                lines.add(Edit.removing(plan, decision, at));
                for (int clause = 0; clause < line.clauses().size(); clause++) {
                    parts.add(Edit.replacing(plan, decision, at, line.without(clause)));
                }
                if (line.pick() instanceof StrategyLine.Ordered ordered
                        && ordered.keys().size() > 1) {
                    List<Expr.SortKey> fewer =
                            ordered.keys().subList(0, ordered.keys().size() - 1);
                    parts.add(Edit.replacing(plan, decision, at, line.picking(new StrategyLine.Ordered(fewer))));
                }
            }
        }
        return Stream.concat(lines.stream(), parts.stream()).toList();
    }

    /** It may change nothing. */
    Edit any() {
        Decision decision = weights.draw(survey.decisions(), random);
        Situation situation = any(survey.at(decision));
        List<PlanLine> lines = plan.lines(decision);
        int kind = random.nextInt(20);
        if (lines.isEmpty() || (kind < 7 && lines.size() < MOST_LINES)) {
            int position = Math.min(situation.line(), lines.size());
            return Edit.inserting(decision, newLine(decision, situation), kind < 2 ? 0 : position);
        }
        int at = situation.line() < lines.size() && random.nextBoolean()
                ? situation.line()
                : random.nextInt(lines.size());
        PlanLine line = lines.get(at);
        if (kind == 7) {
            return random.nextBoolean()
                    ? Edit.removing(plan, decision, at)
                    : new Edit(decision, List.of(line), List.of(line), random.nextInt(lines.size()));
        } else if (kind == 8) {
            List<PlanLine> known = any(library).lines(decision);
            return Edit.inserting(decision, known.isEmpty() ? line : any(known), random.nextInt(lines.size() + 1));
        }
        return Edit.replacing(
                plan,
                decision,
                at,
                kind < 14
                        ? nudged(line)
                        : kind < 18 ? reworded(decision, line, at, situation) : repicked(decision, line, situation));
    }

    /** One that does something else in the situation. */
    private PlanLine newLine(Decision decision, Situation situation) {
        List<OfferedAction> others = situation.legal().stream()
                .filter(move ->
                        !move.equals(situation.taken()) && !move.action().equals(Action.STOP))
                .toList();
        OfferedAction move = anyAction(others.isEmpty() ? situation.legal() : others);
        Clauses clauses = clauses(decision);
        PlanLine line = clauses.lineFor(move, situation.features());
        if (move.action().takes() == Action.Takes.PICK && random.nextInt(3) == 0) {
            line = line.and(clauses.aboutItem(move.action()));
        }
        for (int more = any(List.of(0, 1, 1, 1, 1, 2, 2, 2)); more > 0; more--) {
            line = line.and(clauses.about(situation.features(), true));
        }
        return line;
    }

    /** Every action is as likely, however many items it has. */
    private OfferedAction anyAction(List<OfferedAction> moves) {
        Action action = any(moves.stream().map(OfferedAction::action).distinct().toList());
        return any(moves.stream().filter(move -> move.action().equals(action)).toList());
    }

    /** With a clause dropped, added or exchanged. */
    private PlanLine reworded(Decision decision, PlanLine line, int at, Situation situation) {
        int kind = line.clauses().isEmpty() ? 0 : random.nextInt(5);
        PlanLine kept = kind > 2 || line.clauses().size() >= MOST_CLAUSES
                ? line.without(random.nextInt(line.clauses().size()))
                : line;
        if (kind == 4) {
            return kept;
        }
        Optional<Action> picking = decision.actions().stream()
                .filter(action -> line.takes(action) && action.takes() == Action.Takes.PICK && random.nextBoolean())
                .findFirst();
        if (picking.isPresent()) {
            return kept.and(clauses(decision).aboutItem(picking.get()));
        }
        List<Situation> fired =
                survey.at(decision).stream().filter(one -> one.line() == at).toList();
        return random.nextInt(12) == 0
                ? kept.and(List.of(Terms.call("chance", Terms.percent(50))))
                : kept.and(clauses(decision).about((fired.isEmpty() ? situation : any(fired)).features(), false));
    }

    private PlanLine repicked(Decision decision, PlanLine line, Situation situation) {
        List<OfferedAction> moves = situation.legal().stream()
                .filter(move -> line.takes(move.action()) && move.action().takes() != Action.Takes.NOTHING)
                .toList();
        if (moves.isEmpty()) {
            return nudged(line);
        }
        OfferedAction move = any(moves);
        if (line.pick() instanceof StrategyLine.Ordered && random.nextBoolean()) {
            return clauses(decision).withAnotherKey(line, move.action());
        }
        return clauses(decision).lineFor(move, situation.features()).and(line.clauses());
    }

    private PlanLine nudged(PlanLine line) {
        int steps = any(STEPS);
        List<PlanLine> ways = new ArrayList<>();
        for (int clause = 0; clause < line.clauses().size(); clause++) {
            Expr condition = line.clauses().get(clause);
            if (condition instanceof Expr.Binary test
                    && test.operator().compares()
                    && !(test.right() instanceof Expr.None || test.right() instanceof Expr.Word)
                    && Terms.numerals(condition).isEmpty()) {
                ways.add(
                        line.with(clause, Terms.binary(test.left(), test.operator(), Terms.plus(test.right(), steps))));
            }
            for (int numeral = 0; numeral < Terms.numerals(condition).size(); numeral++) {
                ways.add(line.with(clause, Terms.nudged(condition, numeral, steps)));
            }
        }
        if (line.pick() instanceof StrategyLine.Wanted wanted) {
            for (int numeral = 0; numeral < Terms.numerals(wanted.value()).size(); numeral++) {
                ways.add(line.picking(
                        new StrategyLine.Wanted(Terms.nudged(wanted.value(), numeral, Integer.signum(steps)))));
            }
        }
        return ways.isEmpty() ? line : any(ways);
    }

    private List<Action> offered(Decision decision) {
        return decision.actions().stream()
                .filter(action -> survey.offers(new Option.Use(decision, action)))
                .toList();
    }

    private Clauses clauses(Decision decision) {
        return new Clauses(survey.reader, decision, random);
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
