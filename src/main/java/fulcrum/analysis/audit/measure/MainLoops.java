package fulcrum.analysis.audit.measure;

import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the loops whose laps a table would call rounds, in a program that tells its story. */
final class MainLoops {
    private MainLoops() {}

    /** For each conflict, its largest loops, if they hold most of its rolls. Each turn order may have a copy. */
    static List<Step> of(Program program) {
        List<List<Step>> conflicts = new ArrayList<>();
        split(program.steps(), conflicts);
        List<Step> main = new ArrayList<>();
        for (List<Step> steps : conflicts) {
            List<Step> loops = outermost(steps).toList();
            long most =
                    loops.stream().mapToLong(loop -> rolls(loop.body())).max().orElse(0);
            List<Step> largest =
                    loops.stream().filter(loop -> 2 * rolls(loop.body()) > most).toList();
            if (2 * rolls(largest) >= rolls(steps)) {
                main.addAll(largest);
            }
        }
        return main;
    }

    static boolean beginsConflict(Step step) {
        return step instanceof Step.Say say && say.heading() && say.template().startsWith("Conflict");
    }

    private static boolean holdsConflict(Step step) {
        return beginsConflict(step) || step.body().stream().anyMatch(MainLoops::holdsConflict);
    }

    private static void split(List<Step> steps, List<List<Step>> conflicts) {
        for (Step step : steps) {
            if (beginsConflict(step)) {
                conflicts.add(new ArrayList<>());
            } else if (holdsConflict(step)) {
                split(step.body(), conflicts);
            } else if (!conflicts.isEmpty()) {
                conflicts.get(conflicts.size() - 1).add(step);
            }
        }
    }

    private static Stream<Step> outermost(List<Step> steps) {
        return steps.stream().flatMap(step -> step instanceof Step.Loop ? Stream.of(step) : outermost(step.body()));
    }

    private static long rolls(List<Step> steps) {
        return steps.stream()
                .mapToLong(step -> step instanceof Step.Roll || step instanceof Step.Chance ? 1 : rolls(step.body()))
                .sum();
    }
}
