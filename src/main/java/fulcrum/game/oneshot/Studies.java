package fulcrum.game.oneshot;

import fulcrum.game.Gauge;
import fulcrum.game.Study;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Section;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Line;
import fulcrum.strategy.Ratio;
import fulcrum.strategy.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tables that a OneShot designer asks for, played by the same rules as any scenario. */
record Studies(Section rules) {
    private static final Gauge SUCCESS = new Gauge("success", true, "chance that the check succeeds");
    private static final Gauge HIT = new Gauge("hit", true, "chance that the attack hits");
    private static final Gauge ATTACKS = new Gauge("attacks", "attacks needed to kill");
    private static final int MOST_ATTACKS = 1000;
    private static final int RESOLVE_TO_SPEND = 2;
    private static final int WIDEST_GAP = 9;

    List<Study> all() {
        return List.of(
                checks("", false, false),
                checks(", with a specialization", true, false),
                checks(", with 2 Resolve to spend", false, true),
                checks(", with a specialization and 2 Resolve", true, true),
                hits(),
                kills());
    }

    private Study checks(String helped, boolean specialized, boolean resolute) {
        int easiest = (int) Math.round(rules.get(Settings.ROLL).mean());
        return Study.grid(
                "Success by stat and target number" + helped,
                Study.Axis.counting("Stat", 1, 10),
                Study.Axis.counting("Target number", easiest, easiest + 16),
                SUCCESS,
                (table, row, column) -> {
                    Fighter roller = fighter(table, Map.of(), Weapon.NONE, resolute ? RESOLVE_TO_SPEND : 0);
                    Value bonus = Value.of(row + 1L + (specialized ? rules.get(Settings.SKILL_BONUS) : 0));
                    return new Rolls(table.script(), rules, new Scene(List.of(List.of(roller))))
                            .againstTarget(
                                    new Rolls.Roller(Party.of(table.script(), roller), bonus, Decisions.ON_FAIL),
                                    Value.of((long) easiest + column),
                                    Optional.empty())
                            .count();
                });
    }

    private Study hits() {
        return Study.grid(
                "Hit chance by stat difference",
                new Study.Axis("Attacker", List.of("no Resolve", "1 Resolve to spend", "2 Resolve to spend")),
                Study.Axis.counting("Attacker's stat less defender's", -WIDEST_GAP, WIDEST_GAP),
                HIT,
                (table, row, column) -> attack(
                                table,
                                fighter(table, Map.of(Stat.PERCEPTION, column), Weapon.NONE, row),
                                fighter(table, Map.of(Stat.SPEED, WIDEST_GAP), Weapon.NONE, 0))
                        .count());
    }

    private Study kills() {
        return Study.grid(
                "Attacks needed to kill, between equals without Resolve",
                Study.Axis.counting("Defender's Strength", 1, 10),
                Study.Axis.counting("Weapon power", 1, 15),
                ATTACKS,
                (table, row, column) -> {
                    Fighter attacker = fighter(table, Map.of(), Weapon.plain(column + 1), 0);
                    Fighter defender = fighter(table, Map.of(Stat.STRENGTH, row + 1), Weapon.plain(column + 1), 0);
                    Variable attacks = table.variable("attacks", 0, 0, MOST_ATTACKS);
                    table.repeatWhile(MOST_ATTACKS, defender::isStanding, () -> {
                        attack(table, attacker, defender);
                        attacks.add(1);
                    });
                    return attacks;
                });
    }

    private Flag attack(Rules table, Fighter attacker, Fighter defender) {
        Script script = table.script();
        Scene scene = new Scene(List.of(List.of(attacker), List.of(defender)));
        return new Attack(script, rules, scene, Party.of(script, attacker), Party.of(script, defender)).play();
    }

    /** Someone who spends this Resolve on any check or attack that it can turn. */
    private Fighter fighter(Rules table, Map<Stat, Integer> stats, Weapon weapon, int resolve) {
        Sheet sheet = new Sheet("someone", stats, List.of(), weapon, rules.get(Settings.LIFE), resolve);
        List<Line> spend = List.of(new Line("spend", rules.at(), Decisions.SPEND, 1, "", Optional.empty()));
        Strategy willing = new Strategy("willing", "", Map.of(Decisions.ON_FAIL, spend, Decisions.ON_MISS, spend));
        Agent agent = new Agent(
                table,
                sheet.name(),
                sheet.name(),
                willing,
                name -> Ratio.of(Value.ZERO, 1),
                Set.of(),
                false,
                false,
                false,
                false);
        return Fighter.enter(table, sheet, agent, new MostDamage(List.of(sheet), rules).to(sheet, MOST_ATTACKS, 1));
    }
}
