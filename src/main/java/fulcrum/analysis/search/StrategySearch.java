package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.search.PlanRace.Score;
import fulcrum.dice.Xoshiro;
import fulcrum.result.Estimate;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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

    private static final int EDITS = 96;
    private static final int MOST_PLAIN_EDITS = 192;
    private static final int MOST_TRIED = 5_000;
    private static final int SEMI_FINALISTS = 6;
    private static final int FINAL = 2;

    /** One edit in so many is two at once, since some changes pay only together. */
    private static final int DOUBLED = 4;

    /** It gives up after this many rounds in a row have gained nothing. */
    private static final int PATIENCE = 14;

    private static final int IDLE_BEFORE_A_CLOSER_LOOK = 2;

    private final SearchGoal goal;
    private final List<Plan> starts;
    private final PlanRace race;
    private final Xoshiro random;
    private final Set<Plan> tried = new HashSet<>();
    private final DecisionWeights weights;
    private List<Edit> promising = List.of();

    private StrategySearch(SearchGoal goal, List<Plan> starts, Effort effort) {
        this.goal = goal;
        this.starts = starts.stream().distinct().toList();
        race = new PlanRace(goal, effort);
        weights = goal.matches().weights(goal.side());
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
        Plan best = possible(race, bar, goal.survey(plan, effort.seed()));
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

    /** Without the lines for options that its side is never offered, such as another class's spells. */
    public static Plan possible(SearchGoal goal, Plan plan, Effort effort) {
        PlanRace race = new PlanRace(goal, effort);
        return possible(race, race.heat(List.of(plan), FINAL + 1).get(0), goal.survey(plan, effort.seed()));
    }

    private static Plan possible(PlanRace race, Score bar, Survey survey) {
        return race.heat(List.of(Mutations.possible(bar.plan(), survey)), FINAL).stream()
                .filter(score -> PlanRace.lead(score, bar).high() >= 0)
                .map(Score::plan)
                .findFirst()
                .orElse(bar.plan());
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
        Score best = holder(opening, starts.get(0), opening.get(0));
        List<Plan> rivals = first(ahead(opening, best), SEMI_FINALISTS);
        if (!rivals.isEmpty()) {
            best = winner(against(best, rivals.stream(), 1), best);
        }
        Survey survey = goal.survey(best.plan(), random.nextLong());
        Plan surveyed = best.plan();
        // However little work it is given, it tries one round.
        for (int round = 0, idle = 0; idle < PATIENCE && (round == 0 || race.work() < work); round++) {
            if (best.estimate().high() >= ceiling) {
                // A brief heat cannot tell much from the ceiling.
                best = holder(race.heat(List.of(best.plan()), FINAL), best.plan(), best);
            }
            if (best.estimate().high() >= ceiling || tried.size() >= MOST_TRIED || !survey.hasChoices()) {
                break;
            }
            if (!surveyed.equals(best.plan())) {
                surveyed = best.plan();
                survey = goal.survey(surveyed, random.nextLong());
            }
            Mutations edits = new Mutations(best.plan(), survey, starts, weights, random);
            int most = Math.min(round == 0 ? MOST_PLAIN_EDITS : EDITS, race.plansIn(work / 3));
            Stream<Edit> systematic = round == 0
                    ? edits.plain().stream()
                    : Stream.concat(
                            promising.stream(), edits.otherPicks().stream().limit(most / 2));
            Stream<List<Edit>> chance = Stream.generate(() ->
                            random.nextInt(DOUBLED) == 0 ? List.of(edits.any(), edits.any()) : List.of(edits.any()))
                    .limit(10L * EDITS);
            Score next = round(best, Stream.concat(systematic.map(List::of), chance), most);
            idle = next.plan().equals(best.plan()) ? idle + 1 : 0;
            if (idle > 0 && idle % IDLE_BEFORE_A_CLOSER_LOOK == 0) {
                race.lookCloser();
            }
            best = next;
        }
        return new Found(best.plan(), tried.size(), race.work());
    }

    /** @param changes each is one edit or several */
    private Score round(Score best, Stream<List<Edit>> changes, int most) {
        Map<Plan, List<Edit>> made = new LinkedHashMap<>();
        for (Iterator<List<Edit>> each = changes.iterator(); made.size() < most && each.hasNext(); ) {
            List<Edit> change = each.next();
            Plan plan = Edit.madeTo(best.plan(), change);
            if (tried.add(plan)) {
                made.put(plan, change);
            }
        }
        Function<Score, List<Edit>> changeOf = score -> made.getOrDefault(score.plan(), List.of());
        List<Score> brief = race.heat(List.copyOf(made.keySet()), 0);
        for (Score score : brief) {
            Estimate change = score.estimate().minus(best.estimate());
            if (changeOf.apply(score).size() == 1) {
                weights.note(changeOf.apply(score).get(0).decision(), Math.abs(change.value()) > 1.5 * change.margin());
            }
        }
        List<Score> leaders = ahead(brief, best).stream().limit(SEMI_FINALISTS).toList();
        if (leaders.isEmpty()) {
            promising = List.of();
            return best;
        }
        // The best edit is also tried together with each of the next, which saves a round where both help.
        Stream<Plan> combined = leaders.stream()
                .skip(1)
                .limit(SEMI_FINALISTS / 2)
                .map(score -> Edit.madeTo(leaders.get(0).plan(), changeOf.apply(score)));
        List<Score> semi = against(best, Stream.concat(leaders.stream().map(Score::plan), combined), 1);
        promising = ahead(semi, holder(semi, best.plan(), best)).stream()
                .flatMap(score -> changeOf.apply(score).stream())
                .toList();
        return winner(semi, best);
    }

    /** The best of several is flattered by luck, so unless its lead is plain it must win again on more trials. */
    private Score winner(List<Score> semi, Score before) {
        Score holder = holder(semi, before.plan(), before);
        List<Score> hopeful = ahead(semi, holder);
        if (hopeful.isEmpty()) {
            return holder;
        }
        Estimate lead = PlanRace.lead(hopeful.get(0), holder);
        if (lead.value() > 1.5 * lead.margin()) {
            return hopeful.get(0);
        }
        if (lead.value() < lead.margin() / 2) {
            return holder;
        }
        List<Score> last = against(holder, first(hopeful, 2).stream(), FINAL);
        Score bar = holder(last, holder.plan(), holder);
        return last.stream()
                .filter(score -> PlanRace.lead(score, bar).value()
                        > PlanRace.lead(score, bar).margin() / 2)
                .findFirst()
                .orElse(bar);
    }

    private List<Score> against(Score holder, Stream<Plan> challengers, int heat) {
        return race.heat(
                Stream.concat(Stream.of(holder.plan()), challengers).distinct().toList(), heat);
    }

    private static Score holder(List<Score> scores, Plan plan, Score otherwise) {
        return scores.stream()
                .filter(score -> score.plan().equals(plan))
                .findFirst()
                .orElse(otherwise);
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
