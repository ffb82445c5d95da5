package fulcrum.analysis.search;

import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.List;

/**
 * A change to one decision's lines. It can be made to any plan, so a promising one is tried again after another is kept.
 *
 * @param position where the added lines go, once the removed ones are out
 */
record Edit(Decision decision, List<PlanLine> removed, List<PlanLine> added, int position) {
    static Edit inserting(Decision decision, PlanLine line, int position) {
        return new Edit(decision, List.of(), List.of(line), position);
    }

    static Edit replacing(Plan plan, Decision decision, int position, PlanLine line) {
        return new Edit(decision, List.of(plan.lines(decision).get(position)), List.of(line), position);
    }

    static Edit removing(Plan plan, Decision decision, int position) {
        return new Edit(decision, List.of(plan.lines(decision).get(position)), List.of(), 0);
    }

    static Plan madeTo(Plan plan, List<Edit> edits) {
        Plan edited = plan;
        for (Edit edit : edits) {
            edited = edit.madeTo(edited);
        }
        return edited;
    }

    Plan madeTo(Plan plan) {
        List<PlanLine> lines = new ArrayList<>(plan.lines(decision));
        lines.removeAll(removed);
        lines.addAll(Math.min(position, lines.size()), added);
        return plan.with(decision, lines);
    }
}
