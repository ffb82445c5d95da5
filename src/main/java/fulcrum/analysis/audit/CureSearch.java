package fulcrum.analysis.audit;

import com.google.common.collect.Lists;
import fulcrum.analysis.audit.detectors.FreeLunch;
import fulcrum.analysis.audit.detectors.Lopsided;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Steps;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Scenario;
import fulcrum.result.Finding.Severity;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Looks for the smallest change that ends one finding: one step in one value, then further along the values that helped
 * most, then several of those together. A cure must hold on fresh trials, and is then audited itself.
 */
final class CureSearch {
    private record Step(Variation path, String value) {
        String assignment() {
            return path.name() + "=" + value;
        }
    }

    private record Attempt(List<Step> steps, Diagnosis result) {}

    private static final double FOR_PURSUIT = 0.5;
    private static final double FOR_TOGETHER = 0.3;
    private static final int PURSUED = 6;
    private static final int MOST_PAIRS = 12;
    private static final int MOST_TOGETHER = 4;
    private static final double WELL_PAST = 0.03;
    private static final int SHORT_WAY = 4;
    private static final int AUDITED = 6;
    private static final List<Integer> STRIDES = List.of(2, 3, 4, 5, 6, 8, 11, 15, 20, 30, 50);

    /** A fault that goes this much further past its line has been made worse. */
    private static final double WORSE = 0.05;

    private final Evidence evidence;
    private final Detection fault;
    private final List<Detection> before;
    private final Budget search;
    private final Budget checks;
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Cure> cures = new ArrayList<>();

    CureSearch(Evidence evidence, Detection fault, List<Detection> before, Budget search, Budget checks) {
        this.evidence = evidence;
        this.fault = fault;
        this.before = before;
        this.search = search;
        this.checks = checks;
    }

    /** The first that causes nothing else, or failing that the one that causes least. */
    Optional<Cure> among(List<Variation> paths) {
        Budget.ifItFits(() -> singles(paths) || further() || pairs() || several());
        return cures.stream().min(Comparator.comparingInt(cure -> cure.caused().size()));
    }

    private boolean singles(List<Variation> paths) {
        // What helps is followed up with the rest of the budget, even if some values are still untried.
        double kept = FOR_PURSUIT * search.left();
        for (Variation path : paths) {
            // Of a step down and a step up, at most one helps.
            boolean opposite = path.isNumeric() && path.size() == 2;
            for (String value : opposite ? Lists.reverse(path.values()) : path.values()) {
                if (search.left() <= kept) {
                    return false;
                }
                if (ends(List.of(new Step(path, value)))) {
                    return true;
                }
                if (opposite && helps(attempts.get(attempts.size() - 1))) {
                    break;
                }
            }
        }
        return false;
    }

    private boolean helps(Attempt attempt) {
        return attempt.result().figure().isPresent()
                && attempt.result().excess() < fault.diagnosis().excess();
    }

    private boolean further() {
        double kept = FOR_TOGETHER * search.left();
        for (Attempt helped : helpful()) {
            Step step = helped.steps().get(0);
            double excess = helped.result().excess();
            for (String value : beyond(step)) {
                if (search.left() <= kept) {
                    return false;
                }
                if (ends(List.of(new Step(step.path(), value)))) {
                    return true;
                }
                Attempt last = attempts.get(attempts.size() - 1);
                if (last.result().severity() == Severity.SOUND || last.result().excess() > excess) {
                    break;
                }
                excess = last.result().excess();
            }
        }
        return false;
    }

    /** Those first that would just cross the line, if their effects added up. */
    private boolean pairs() {
        List<Attempt> singles = attempts.stream()
                .filter(this::helps)
                .filter(one -> one.result().excess() > 0)
                .toList();
        List<List<Attempt>> pairs = new ArrayList<>();
        for (int i = 0; i < singles.size(); i++) {
            for (Attempt other : singles.subList(0, i)) {
                if (!other.steps()
                        .get(0)
                        .path()
                        .name()
                        .equals(singles.get(i).steps().get(0).path().name())) {
                    pairs.add(List.of(other, singles.get(i)));
                }
            }
        }
        double aim = fault.diagnosis().excess() - WELL_PAST;
        return pairs.stream()
                .filter(pair ->
                        pair.get(0).result().excess() + pair.get(1).result().excess()
                                < fault.diagnosis().excess() + WELL_PAST)
                .sorted(Comparator.comparingDouble(pair -> Math.abs(
                        pair.get(0).result().excess() + pair.get(1).result().excess() - aim)))
                .limit(MOST_PAIRS)
                .toList()
                .stream()
                .anyMatch(pair -> ends(
                        List.of(pair.get(0).steps().get(0), pair.get(1).steps().get(0))));
    }

    /** Where each value bears on only part of the scenario, the best of each are added one by one. */
    private boolean several() {
        List<Step> best =
                helpful().stream().map(attempt -> attempt.steps().get(0)).toList();
        return IntStream.rangeClosed(2, Math.min(MOST_TOGETHER, best.size()))
                .anyMatch(count -> ends(best.subList(0, count)));
    }

    /** The best attempt with each of the values that helped most, short of a cure. */
    private List<Attempt> helpful() {
        Set<String> seen = new HashSet<>();
        return attempts.stream()
                .filter(attempt ->
                        attempt.steps().size() == 1 && attempt.result().severity() != Severity.SOUND)
                .filter(this::helps)
                .sorted(Comparator.comparingDouble(attempt -> attempt.result().excess()))
                .filter(attempt -> seen.add(attempt.steps().get(0).path().name()))
                .limit(PURSUED)
                .toList();
    }

    /** Further values the same way, in growing strides. */
    private List<String> beyond(Step step) {
        Slot slot = step.path().slot();
        if (slot.kind() instanceof Kind.OneOf<?> || slot.kind() instanceof ListOf<?>) {
            return List.of();
        }
        List<String> all = Steps.around(evidence.unchanged(), slot, Collections.max(STRIDES));
        int now = all.indexOf(all.stream()
                .filter(value -> Steps.same(slot, value, slot.shown()))
                .findFirst()
                .orElse(""));
        int way = Integer.signum(all.indexOf(step.value()) - now);
        // Nobody wants to be told to multiply a number by ten.
        double furthest = slot.kind() instanceof Kind.Whole
                ? Math.max(SHORT_WAY, Numerals.decimal(slot.shown()).abs().doubleValue())
                : all.size();
        return STRIDES.stream()
                .filter(stride -> stride <= furthest)
                .map(stride -> all.get(Math.max(0, Math.min(all.size() - 1, now + way * stride))))
                .filter(value -> !value.equals(step.value()))
                .distinct()
                .toList();
    }

    /** Tries a change, and says whether the search is over. */
    private boolean ends(List<Step> steps) {
        List<String> assignments = steps.stream().map(Step::assignment).toList();
        search.spend(evidence.cost().checking());
        Optional<Scenario> changed = Outcome.of(() -> evidence.unchanged().set(assignments.toArray(String[]::new)))
                .value();
        Optional<String> decision = fault.diagnosis().decision();
        Diagnosis result = changed.flatMap(variant -> look(evidence.quickCheck(variant, search, decision)))
                .orElse(fault.diagnosis());
        attempts.add(new Attempt(steps, result));
        if (result.severity() == Severity.SOUND) {
            Scenario variant = changed.orElseThrow();
            look(evidence.again(variant, checks, decision))
                    .filter(after -> after.severity() == Severity.SOUND)
                    .map(after -> audited(assignments, after, variant))
                    .ifPresent(cures::add);
        }
        return cures.size() >= AUDITED
                || cures.stream().anyMatch(cure -> cure.caused().isEmpty());
    }

    private Optional<Diagnosis> look(Evidence variant) {
        List<Detection> found = Detection.of(fault.detector(), variant);
        if (found.stream().anyMatch(Detection::isSkipped)) {
            throw new Budget.Spent();
        }
        return fault.among(found).map(Detection::diagnosis);
    }

    private Cure audited(List<String> assignments, Diagnosis after, Scenario variant) {
        Evidence quick = evidence.quickCheck(variant, checks, Optional.empty());
        Evidence close = evidence.again(variant, checks, Optional.empty());
        List<Detection> caused = new ArrayList<>();
        boolean whole = true;
        for (Detector detector : Audit.DETECTORS) {
            if (detector instanceof Lopsided || (!caused.isEmpty() && !Audit.OF_MIRRORS.contains(detector))) {
                continue;
            }
            List<Detection> seen = Detection.of(detector, quick);
            // A quick check does not search for better play, so what it suspects gets a closer look.
            if (seen.stream().anyMatch(this::isNew)) {
                List<Detection> closer = Detection.of(detector, close);
                boolean trusted =
                        detector instanceof FreeLunch && closer.stream().anyMatch(Detection::isSkipped);
                seen = trusted ? seen : closer;
                seen.stream().filter(this::isNew).forEach(caused::add);
            }
            whole &= seen.stream().noneMatch(Detection::isSkipped);
            if (!whole && Audit.OF_MIRRORS.contains(detector)) {
                // A cure that has had not even the cheapest checks is not worth offering.
                throw new Budget.Spent();
            }
        }
        return new Cure(assignments, after, caused, whole);
    }

    private boolean isNew(Detection now) {
        return now.severity().isFault()
                && before.stream().anyMatch(was -> was.detector().equals(now.detector()))
                && now.among(before)
                        .map(was -> was.severity() == Severity.SOUND
                                || (was.diagnosis().figure().isPresent()
                                        && now.diagnosis().excess()
                                                > was.diagnosis().excess() + WORSE))
                        .orElse(false);
    }
}
