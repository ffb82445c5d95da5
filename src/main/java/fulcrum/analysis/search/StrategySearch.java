package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.search.PlanRace.Score;
import fulcrum.dice.Xoshiro;
import fulcrum.result.Estimate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Local search through the strategy language. Each round races some edits of the best plan so far, and keeps the winner
 * only if it beats that plan on fresh trials.
 */
public final class StrategySearch {
    /**
     * @param tried how many strategies were played on the way
     * @param work what that took
     */
    public record Found(Plan plan, int tried, double work) {}

    private static final int EDITS = 40;
    private static final int MOST_PLAIN_EDITS = 120;
    private static final int MOST_TRIED = 900;
    private static final int SEMI_FINALISTS = 6;
    private static final int FINAL = 2;

    /** It gives up after this many rounds in a row have gained nothing. */
    private static final int PATIENCE = 14;

    private static final int IDLE_BEFORE_A_CLOSER_LOOK = 2;

    private final SearchGoal goal;
    private final List<Plan> starts;
    private final PlanRace race;
    private final Xoshiro random;
    private final Set<Plan> tried = new HashSet<>();
    private final DecisionWeights weights = new DecisionWeights();
    private List<Edit> promising = List.of();

    private StrategySearch(SearchGoal goal, List<Plan> starts, Effort effort) {
        this.goal = goal;
        this.starts = starts.stream().distinct().toList();
        race = new PlanRace(goal, effort);
        random = new Xoshiro(effort.seed(), 0);
    }

    /**
     * @param starts it begins with the best of these, and borrows their lines; the first wins a tie
     * @param work about how much to do, in the units of {@link Workload}
     */
    public static Found of(SearchGoal goal, List<Plan> starts, double work, Effort effort) {
        return upTo(Double.POSITIVE_INFINITY, goal, starts, work, effort);
    }

    /** Likewise, but it stops once it cannot be told from this, the most that any play gets. */
    public static Found upTo(double ceiling, SearchGoal goal, List<Plan> starts, double work, Effort effort) {
        return new StrategySearch(goal, starts, effort).climb(work, ceiling);
    }

    /** Without the lines and clauses that it does as well without. */
    public static Plan shortened(SearchGoal goal, Plan plan, Effort effort) {
        PlanRace race = new PlanRace(goal, effort);
        Score bar = race.heat(List.of(plan), FINAL + 1).get(0);
        Survey survey = Survey.of(goal.playing(plan, goal.likeliest()), goal.side(), goal.play(), effort.seed());
        Plan best = race.heat(List.of(Mutations.possible(plan, survey)), FINAL).stream()
                .filter(score -> PlanRace.lead(score, bar).high() >= 0)
                .map(Score::plan)
                .findFirst()
                .orElse(plan);
        List<Edit> edits = Mutations.simplifying(best);
        // An edit of a line that has already changed no longer applies, so the parts of lines take a second pass.
        for (int pass = 0; pass < 2; pass++, edits = Mutations.simplifying(best)) {
            Map<Plan, Edit> made = made(edits, best);
            for (Score score : race.heat(List.copyOf(made.keySet()), 1)) {
                Edit edit = Objects.requireNonNull(made.get(score.plan()));
                if (PlanRace.lead(score, bar).high() >= 0
                        && best.lines(edit.decision()).containsAll(edit.removed())) {
                    best = race.heat(List.of(edit.madeTo(best)), FINAL).stream()
                            .filter(again -> isAsGood(again, bar))
                            .map(Score::plan)
                            .findFirst()
                            .orElse(best);
                }
            }
        }
        return best;
    }

    private static boolean isAsGood(Score shorter, Score bar) {
        Estimate lead = PlanRace.lead(shorter, bar);
        return lead.value() + lead.margin() / 2 >= 0;
    }

    private Found climb(double work, double ceiling) {
        tried.addAll(starts);
        List<Score> opening = race.heat(starts, 0);
        if (opening.isEmpty()) {
            return new Found(starts.get(0), tried.size(), race.work());
        }
        Score best = race.heat(first(opening, 3), FINAL).stream().findFirst().orElse(opening.get(0));
        Survey survey = survey(best.plan());
        boolean plain = true;
        for (int idle = 0; idle < PATIENCE && race.work() < work && survey.hasChoices(); plain = false) {
            if (best.estimate().high() >= ceiling || tried.size() >= MOST_TRIED) {
                break;
            }
            Mutations edits = new Mutations(best.plan(), survey, starts, weights, random);
            Score next = plain
                    ? round(best, edits.plain(), Math.min(MOST_PLAIN_EDITS, race.plansIn(work / 5)))
                    : round(
                            best,
                            Stream.concat(
                                            promising.stream(),
                                            Stream.generate(edits::any).limit(10L * EDITS))
                                    .toList(),
                            Math.min(EDITS, race.plansIn(work / 4)));
            boolean changed = !next.plan().equals(best.plan());
            idle = changed ? 0 : idle + 1;
            if (idle > 0 && idle % IDLE_BEFORE_A_CLOSER_LOOK == 0) {
                race.lookCloser();
            }
            survey = changed ? survey(next.plan()) : survey;
            best = next;
        }
        return new Found(best.plan(), tried.size(), race.work());
    }

    private Score round(Score best, List<Edit> edits, int most) {
        Map<Plan, Edit> made = made(edits, best.plan());
        List<Plan> fresh = made.keySet().stream()
                .filter(plan -> !tried.contains(plan))
                .limit(most)
                .toList();
        tried.addAll(fresh);
        List<Score> brief = race.heat(fresh, 0);
        for (Score score : brief) {
            Estimate change = score.estimate().minus(best.estimate());
            weights.note(
                    Objects.requireNonNull(made.get(score.plan())).decision(),
                    Math.abs(change.value()) > 1.5 * change.margin());
        }
        List<Score> semi = race.heat(first(ahead(brief, best), SEMI_FINALISTS), 1);
        List<Score> hopeful = ahead(semi, best);
        promising = hopeful.stream()
                .skip(1)
                .map(score -> Objects.requireNonNull(made.get(score.plan())))
                .toList();
        if (hopeful.isEmpty()) {
            return best;
        }
        Score bar = best;
        for (Score score : race.heat(first(hopeful, 2), FINAL)) {
            Estimate lead = PlanRace.lead(score, bar);
            if (lead.low() <= 0 && lead.value() > 0) {
                // Too close to call: the holder's score may be the noisier of the two.
                bar = race.heat(List.of(best.plan()), FINAL).stream().reduce(bar, Score::plus);
                lead = PlanRace.lead(score, bar);
            }
            if (lead.value() > lead.margin() / 2) {
                return score;
            }
        }
        return bar;
    }

    private Survey survey(Plan plan) {
        return Survey.of(goal.playing(plan, goal.likeliest()), goal.side(), goal.play(), random.nextLong());
    }

    private static Map<Plan, Edit> made(List<Edit> edits, Plan plan) {
        Map<Plan, Edit> made = new LinkedHashMap<>();
        edits.forEach(edit -> made.putIfAbsent(edit.madeTo(plan), edit));
        return made;
    }

    private static List<Score> ahead(List<Score> scores, Score best) {
        return scores.stream()
                .filter(score -> PlanRace.lead(score, best).value() > 0)
                .toList();
    }

    private static List<Plan> first(List<Score> scores, int most) {
        return scores.stream().limit(most).map(Score::plan).toList();
    }
}
