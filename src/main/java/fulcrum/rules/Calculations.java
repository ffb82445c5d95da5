package fulcrum.rules;

import fulcrum.game.Experiment;
import fulcrum.game.GameReader;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.language.Syntax;
import fulcrum.rules.check.Checker;
import fulcrum.rules.form.Forms;
import fulcrum.rules.write.Experiments;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Source;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a calculation in the language of rules files, with no game around it. */
public final class Calculations {
    private static final String NO_GAME = "conflict: end\n";

    /** What dice notation never has, outside its labels. */
    private static final Pattern OF_THE_LANGUAGE = Pattern.compile("(?i)[;\"“]|\\b(roll|let|if|and|or|not|mod|for"
            + "|count|sum|any|all|first|last|abs|faces|highest|lowest|pool|chance|random|shuffled|odds|average)\\b");

    private Calculations() {}

    /** Whether text that is not dice notation was meant as a calculation. */
    public static boolean resembles(String text) {
        return OF_THE_LANGUAGE.matcher(text.replaceAll("\\[[^\\[\\]]*]", "")).find();
    }

    /** Throws a {@link fulcrum.input.Refusal} with every mistake, unless it is sound. */
    public static Experiment read(String text) {
        Location at = Location.of("odds");
        Mistakes mistakes = new Mistakes();
        List<Stmt> body = Syntax.calculation(text, at, mistakes);
        mistakes.refuseIfAny();
        Place start = new Place(at, text, 0);
        if (body.isEmpty() || !(body.get(body.size() - 1) instanceof Stmt.Return)) {
            throw new SourceError(
                    body.isEmpty() ? start : body.get(body.size() - 1).at(),
                    "a calculation ends with its result, as in `let r = roll 2d6; r >= 7`.");
        }
        Scenario scenario = Scenario.read(Source.text("odds" + GameReader.SUFFIX, NO_GAME));
        Forms forms = ((RulesGame) scenario.game()).forms();
        Decl.Study study = new Decl.Study(start, text, List.of(), body);
        Checker.checkCalculation(forms.analysis(), study, mistakes);
        mistakes.refuseIfAny();
        return Experiments.of(forms, scenario, study, List.of());
    }
}
