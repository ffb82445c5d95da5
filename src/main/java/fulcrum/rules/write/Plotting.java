package fulcrum.rules.write;

import fulcrum.game.Format;
import fulcrum.game.Play;
import fulcrum.game.Plot;
import fulcrum.language.Stmt;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;

/** Writes {@code plot}, which is nothing unless a report is being made. */
record Plotting(Writer writer, Scope<Local> scope) {
    void write(Stmt.Plot statement) {
        if (!writer.watches(Play.Watch.PLOTS)) {
            return;
        }
        Symbolic value = writer.evaluate(statement.value().number(), scope);
        Value amount = Symbolics.whole(writer.out, value, "what is plotted");
        Value step = statement
                .step()
                .map(by -> writer.expressions.whole(by.number(), "a step of a plot", scope))
                .orElse(Value.ZERO);
        OneOf series = Symbolics.atom(
                writer.out,
                writer.evaluate(statement.series(), scope),
                sort -> sort != Atom.Sort.NONE,
                "a word or a name");
        Plot.Style style = statement.step().isEmpty()
                ? Plot.Style.DISTRIBUTION
                : value instanceof Num number && number.truth() ? Plot.Style.SHARE_BY_STEP : Plot.Style.MEAN_BY_STEP;
        // A trial that has stopped adds nothing to later conflicts, and the title must not suggest that it does.
        boolean thins = writer.scenario.find(Format.STOP_IF).isPresent()
                && statement
                        .step()
                        .filter(by -> by.number().mentions("conflict-number"))
                        .isPresent();
        Plot plot = new Plot(
                statement.name().key(),
                statement.title() + (thins ? ", in the trials that reach it" : ""),
                style,
                statement.value().label(),
                statement.step().map(Stmt.Plot.Labelled::label).orElse(""));
        for (Atom label : series.possible()) {
            writer.out
                    .script()
                    .when(series.is(label), () -> writer.table().trial().plot(plot, label.text(), step, amount));
        }
    }
}
