package fulcrum.rules.form;

import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Checker;
import fulcrum.rules.check.Rulebook;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Source;

/** Sound rules, with what scenarios and analyses see of them. Immutable, and safe on any thread. */
public record Forms(Analysis analysis, ScenarioFields fields, DecisionForms decisions, Gauges gauges) {
    /** Throws a {@link fulcrum.input.Refusal} with every mistake, unless the file is sound. */
    public static Forms of(Source source) {
        Mistakes mistakes = new Mistakes();
        Analysis analysis = Checker.check(new Rulebook(source, mistakes), mistakes);
        ScenarioFields fields = new ScenarioFields(analysis, mistakes.count() == 0 ? mistakes : new Mistakes());
        mistakes.refuseIfAny();
        return new Forms(analysis, fields, new DecisionForms(analysis), new Gauges(analysis, fields));
    }

    public Rulebook book() {
        return analysis.book();
    }
}
