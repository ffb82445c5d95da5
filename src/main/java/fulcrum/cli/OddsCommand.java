package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.odds.OddsQuestion;
import fulcrum.game.Format;
import fulcrum.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "odds",
        description = "What are the odds of this roll? Exact, or rolled with --trials.",
        footer = {
            "",
            "Rolls, which are safest in single quotes:",
            "  3d6+2  d%%  4dF  2d{0,0,1}    dice, added up",
            "  4d6kh3  2d20kl1  4d6dl1      keep or drop the highest or lowest",
            "  6d6cs>=4  5d10cs>=6df=1      count successes; ones take a success off",
            "  3d6!  10d10x>=9  5d10!!kh2   explode into another die, or into the same one",
            "  2d6ro1  2d6rr<=2             reroll once, or every time",
            "  {d8!!,d6!!}kh1  d20+5>=15    the best of whole rolls; 1 if true, otherwise 0",
            "  ceil(3d6/2)  2d6[fire]+3     / rounds down unless told otherwise; labels are ignored",
            "",
            "The language of rules files can use one roll twice, and give a word:",
            "  let r = roll 2d6; \"hit\" if r >= 10 else \"partial\" if r >= 7 else \"miss\""
        })
final class OddsCommand extends ResultCommand {
    @Parameters(paramLabel = "ROLL", arity = "1..*", description = "A roll, or several to compare side by side.")
    List<String> rolls = new ArrayList<>();

    @Option(names = "--vs", paramLabel = "ROLL", order = 1, description = "Play each roll against this; higher wins.")
    @Nullable
    String opponent;

    @Mixin
    EffortOptions effort = new EffortOptions();

    /** Lets a roll start with a minus sign, as {@code -2d8} does. Misspelt options then arrive as rolls too. */
    @Spec
    void allowNegativeRolls(CommandSpec command) {
        command.parser().unmatchedOptionsArePositionalParams(true);
    }

    @Override
    Result answer(Watch watch) {
        List<String> unknown =
                rolls.stream().filter(roll -> roll.matches("--[a-z]{3}.*")).toList();
        if (!unknown.isEmpty()) {
            throw new UnmatchedArgumentException(spec.commandLine(), unknown);
        }
        OddsQuestion question = new OddsQuestion(rejoined(rolls), Optional.ofNullable(opponent), watch);
        if (format == Format.CSV) {
            // The table has no place for it, and a misread roll would otherwise pass unseen.
            question.readings().forEach(Fulcrum.console(spec)::say);
        }
        return question.answer(effort.effort(new Effort.Exact(), watch));
    }

    /** Windows' cmd.exe knows no single quotes, and so splits {@code '2d6 + 3'} at its spaces. */
    private static List<String> rejoined(List<String> arguments) {
        List<String> rolls = new ArrayList<>();
        boolean open = false;
        for (String argument : arguments) {
            String roll = open ? rolls.remove(rolls.size() - 1) + " " + argument : argument;
            open = roll.startsWith("'") && !roll.substring(1).endsWith("'");
            rolls.add(roll);
        }
        return rolls;
    }
}
