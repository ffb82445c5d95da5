package fulcrum.analysis.audit;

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
 * most, then pairs of those. A cure must hold on fresh trials, and is then audited itself.
 */
final class CureSearch {
    private record Step(Variation path, String value) {
        String assignment() {
            return path.name() + "=" + value;
        }
    }

    private record Attempt(List<Step> steps, Diagnosis result) {}

    private static final double FOR_PURSUIT = 0.35;
    private static final int PURSUED = 4;
    private static final int SHORT_WAY = 4;
    private static final int AUDITED = 6;
    private static final List<Integer> STRIDES = List.of(2, 3, 4, 6, 8, 11, 15, 20, 30, 50);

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
        Budget.ifItFits(() -> singles(paths) || further() || pairs());
        return cures.stream().min(Comparator.comparingInt(cure -> cure.caused().size()));
    }

    private boolean singles(List<Variation> paths) {
        // What helps is followed up with the rest of the budget, even if some values are still untried.
        double kept = FOR_PURSUIT * search.left();
        return paths.stream()
                .flatMap(path -> path.values().stream().map(value -> new Step(path, value)))
                .toList()
                .stream()
                .takeWhile(step -> search.left() > kept)
                .anyMatch(step -> ends(List.of(step)));
    }

    private boolean further() {
        for (Attempt helped : helpful()) {
            Step step = helped.steps().get(0);
            double excess = helped.result().excess();
            for (String value : beyond(step)) {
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

    private boolean pairs() {
        List<Step> steps =
                helpful().stream().map(attempt -> attempt.steps().get(0)).toList();
        return IntStream.range(0, steps.size())
                .anyMatch(second -> IntStream.range(0, second)
                        .anyMatch(first -> ends(List.of(steps.get(first), steps.get(second)))));
    }

    /** The best attempt with each of the values that helped most, short of a cure. */
    private List<Attempt> helpful() {
        Set<String> seen = new HashSet<>();
        return attempts.stream()
                .filter(attempt ->
                        attempt.steps().size() == 1 && attempt.result().severity() != Severity.SOUND)
                .filter(attempt -> attempt.result().figure().isPresent()
                        && attempt.result().excess() < fault.diagnosis().excess())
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
        search.require(evidence.cost().setUp());
        Optional<Scenario> changed = Outcome.of(() -> evidence.unchanged().set(assignments.toArray(String[]::new)))
                .value();
        Optional<String> decision = fault.diagnosis().decision();
        Diagnosis result = changed.flatMap(variant -> look(evidence.glance(variant, search, decision)))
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
        Evidence glance = evidence.glance(variant, checks, Optional.empty());
        Evidence close = evidence.again(variant, checks, Optional.empty());
        List<Detection> caused = new ArrayList<>();
        boolean whole = true;
        for (Detector detector : Audit.DETECTORS) {
            if (detector instanceof Lopsided || (!caused.isEmpty() && !Audit.OF_MIRRORS.contains(detector))) {
                continue;
            }
            List<Detection> seen = Detection.of(detector, glance);
            // A glance does not search for better play, so what it suspects gets a closer look.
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
