package fulcrum.analysis.audit;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Effort;
import fulcrum.analysis.sensitivity.Sensitivity;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Variant;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.program.Outline;
import fulcrum.program.Program;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries a diagnosis under the other rulings, and looks for the smallest change that cures it. */
final class FollowUp {
    /** @param symptom as it is under this variant of the rules */
    record Retest(Variant variant, Symptom symptom) {}

    static final String EVEN_CHANCE = "50%";

    private static final int FURTHEST_STEP = 3;
    private static final int MOST_CURES = 3;

    private final Examination examination;
    private final Scenario scenario;
    private final List<Program> written;
    private final List<Variant> rulings = new ArrayList<>();
    private final Supplier<List<Variation>> settings;

    FollowUp(Examination examination) {
        this.examination = examination;
        scenario = examination.scenario();
        written = programs(scenario);
        List<Variation> everySetting = new ArrayList<>();
        for (Variation path : Sensitivity.Scope.RULES.paths(scenario)) {
            Slot slot = path.slot();
            if (slot.field().isRuling()) {
                Variation others =
                        isChance(slot) ? new Variation(path.name(), slot, List.of(EVEN_CHANCE, "100%")) : path;
                variants(others, distance -> distance > 0).stream()
                        .filter(this::changesPlay)
                        .forEach(rulings::add);
            } else if (slot.isSetting()) {
                everySetting.add(path);
            }
        }
        settings = Suppliers.memoize(() -> everySetting.stream()
                .filter(path -> variants(path, distance -> true).stream().anyMatch(this::changesPlay))
                .map(path -> new Variation(
                        path.name(),
                        path.slot(),
                        Variation.parse(scenario, path.slot().path()).values()))
                .toList());
    }

    /** Whether it alters the trial, or the mirror's. With every action on offer, no strategy hides a rule. */
    private boolean changesPlay(Variant variant) {
        return Restaging.ifSound(scenario, variant.changes())
                .map(FollowUp::programs)
                .filter(after -> after.size() != written.size()
                        || IntStream.range(0, after.size()).anyMatch(i -> !Outline.same(written.get(i), after.get(i))))
                .isPresent();
    }

    private static List<Program> programs(Scenario scenario) {
        return Stream.concat(Stream.of(scenario), Mirror.of(scenario).map(Mirror::scenario).stream())
                .map(staged -> staged.compile(Play.AS_WRITTEN.watching(Play.Watch.ACTIONS))
                        .program())
                .toList();
    }

    /** A ruling that says how often something applies is tried at an even chance, not a step away. */
    private static boolean isChance(Slot slot) {
        return slot.kind() instanceof Kind.Decimal decimal && decimal.percent();
    }

    /** First as it stands, then under each other ruling that has a meaning here. */
    List<Retest> underRulings(Probe probe, double share) {
        List<Variant> variants = new ArrayList<>(List.of(new Variant("as it stands, on fresh trials", List.of())));
        variants.addAll(rulings);
        return read(probe, variants, effort(Examination.Luck.RULINGS, probe, variants.size(), share));
    }

    /** The changes of one setting, by the fewest steps, after which the flaw is gone on two separate samples. */
    List<Retest> cures(Probe probe, double share) {
        Effort effort = effort(Examination.Luck.CURES, probe, 4 * settings.get().size(), share);
        long affordable = probe.workload().matchesIn(examination.work(share), effort) / probe.matches();
        for (int step = 1; step <= FURTHEST_STEP; step++) {
            int steps = step;
            List<Variant> wave = settings.get().stream()
                    .flatMap(path -> variants(path, distance -> Math.ceil(distance) == steps).stream())
                    .toList();
            affordable -= wave.size();
            if (affordable < 0) {
                break;
            }
            List<Variant> hopefuls = cured(read(probe, wave, Batch.stream(effort, step)))
                    .map(Retest::variant)
                    .toList();
            List<Retest> cures = cured(read(probe, hopefuls, Batch.stream(effort, FURTHEST_STEP + (long) step)))
                    .limit(MOST_CURES)
                    .toList();
            if (!cures.isEmpty()) {
                return cures;
            }
        }
        return List.of();
    }

    private Effort effort(Examination.Luck luck, Probe probe, int variants, double share) {
        return examination.effort(luck, probe.workload(), (long) variants * probe.matches(), share);
    }

    private List<Retest> read(Probe probe, List<Variant> variants, Effort effort) {
        List<Optional<Symptom>> symptoms = probe.under(scenario, variants, effort);
        return IntStream.range(0, variants.size())
                .boxed()
                .flatMap(i -> symptoms.get(i).map(symptom -> new Retest(variants.get(i), symptom)).stream())
                .toList();
    }

    private static Stream<Retest> cured(List<Retest> readings) {
        return readings.stream().filter(reading -> reading.symptom().absent());
    }

    /** Making something free is no cure that a designer wants, so no number is taken to zero. */
    private static List<Variant> variants(Variation path, DoublePredicate wanted) {
        return IntStream.range(0, path.size())
                .filter(i ->
                        wanted.test(path.distance(i)) && !path.values().get(i).equals("0"))
                .mapToObj(i -> new Variant(path.label(i), List.of(path.change(i))))
                .toList();
    }
}
