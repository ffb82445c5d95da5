package fulcrum.game.oneshot;

import static fulcrum.game.oneshot.Settings.NATURALS;
import static fulcrum.game.oneshot.Settings.OPPOSED_TIE;
import static fulcrum.game.oneshot.Settings.RESOLVE_BEATS_NATURALS;
import static fulcrum.game.oneshot.Settings.RESOLVE_BONUS;
import static fulcrum.game.oneshot.Settings.RESOLVE_OPPOSED;
import static fulcrum.game.oneshot.Settings.ROLL;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Section;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Ratio;
import fulcrum.strategy.Taken;
import java.util.List;
import java.util.Optional;

/** The two kinds of roll, against a target and opposed, with naturals and Resolve. */
record Rolls(Script script, Section rules, Scene scene) implements Rules {
    /** Who rolls, what they add, and the decision that they take if they fail. */
    record Roller(Party party, Value bonus, Decision onFailing) {}

    /** The lead is the attacker's total less the defender's, Resolve included. */
    record Outcome(Flag won, Value lead) {}

    private static final String FOE = "foe.";

    /** More than anyone has. */
    private static final int PRICELESS = 1000;

    /** Succeeds if the total reaches the target, unless a natural decides. */
    Flag againstTarget(Roller roller, Value target, Optional<Party> foe) {
        Value roll = roll(rules.get(ROLL));
        Value total = roll.plus(roller.bonus());
        Flag natural = isNatural(roll);
        Marker succeeds = marker("succeeds", natural.then(isHighest(roll), total.atLeast(felt(target, roller))));
        say(
                "{} rolls {} for a total of {}, against {}{}: {}.",
                roller.party().name(),
                roll,
                total,
                target,
                natural.count().naming(List.of("", ", and it is a natural")),
                succeeds.count().naming(List.of("a failure", "a success")));
        when(canBeTurned(natural).unless(succeeds), () -> {
            Value shortfall = felt(target, roller).minus(total);
            succeeds.set(spendsResolve(roller, price(shortfall), foe));
        });
        return succeeds.now();
    }

    /** The attacker's natural decides first, then the defender's, then the totals. */
    Outcome opposed(Roller attacker, Roller defender) {
        Value attack = roll(rules.get(ROLL));
        Value defence = roll(rules.get(ROLL));
        Value rolled = attack.minus(defence).plus(attacker.bonus().minus(defender.bonus()));
        Flag natural = isNatural(attack).or(isNatural(defence));
        Flag byNatural =
                isNatural(attack).then(isHighest(attack), isHighest(defence).not());
        Marker won = marker("won", natural.then(byNatural, rolled.atLeast(leadToWin())));
        say(
                "{} rolls {} for a total of {}, and {} rolls {} for {}{}.",
                attacker.party().name(),
                attack,
                attack.plus(attacker.bonus()),
                defender.party().name(),
                defence,
                defence.plus(defender.bonus()),
                natural.count().naming(List.of("", "; a natural decides")));

        // Whoever pays stops just past the other's total, or adds one point's worth to beat a natural.
        long reach = rules.get(RESOLVE_BONUS) + 1L;
        Variable lead = variable(
                "lead",
                rolled,
                Math.min(0, rolled.range().min()) - reach,
                Math.max(0, rolled.range().max()) + reach);
        Marker open = marker("open", canBeTurned(natural));
        Runnable loserMayPay = () -> open.set(turned(attacker, defender, won, lead));
        if (rules.get(RESOLVE_OPPOSED) == Settings.Reply.COUNTER) {
            repeatWhile(() -> open, loserMayPay);
        } else {
            when(open, loserMayPay);
        }
        return new Outcome(won.now(), lead.now());
    }

    private Flag turned(Roller attacker, Roller defender, Marker won, Variable lead) {
        int bonus = rules.get(RESOLVE_BONUS);
        Value before = lead.now();
        Flag wasWon = won.now();
        when(wasWon.not(), () -> {
            Value cost = price(Value.of(leadToWin()).minus(before));
            when(spendsResolve(attacker, cost, Optional.of(defender.party())), () -> {
                lead.add(cost.times(bonus));
                won.set();
            });
        });
        when(wasWon, () -> {
            Value cost = price(before.minus(leadToWin() - 1));
            when(spendsResolve(defender, cost, Optional.of(attacker.party())), () -> {
                lead.subtract(cost.times(bonus));
                won.clear();
            });
        });
        return won.count().is(wasWon.count()).not();
    }

    /** Whoever failed is told the cost, and decides if they have that much. */
    private Flag spendsResolve(Roller roller, Value cost, Optional<Party> foe) {
        Marker spends = marker("spends", Flag.NO);
        Party loser = roller.party();
        when(cost.atMost(loser.read(Fighter::resolve)), () -> {
            Value price = cost.within(1, loser.written(Sheet::resolve).range().max());
            loser.deciding((party, agent) -> {
                Taken taken = agent.decide(roller.onFailing(), name -> Ratio.of(reading(party, name, price, foe), 1))
                        .offer(Decisions.ACCEPT)
                        .offer(Decisions.SPEND)
                        .take();
                when(taken.is(Decisions.SPEND), spends::set);
            });
            when(spends, () -> {
                loser.as(fighter -> fighter.resolve().subtract(price));
                say(
                        "{} spends {} Resolve to turn it, and has {} left.",
                        loser.name(),
                        price,
                        loser.read(Fighter::resolve));
            });
        });
        return spends.now();
    }

    private Value reading(Party party, String name, Value cost, Optional<Party> foe) {
        if (name.startsWith(FOE)) {
            return foe.map(other -> scene.reading(other, name.substring(FOE.length())))
                    .orElse(Value.ZERO);
        }
        return name.equals("cost") ? cost : scene.reading(party, name);
    }

    /** The fewest points that make up the shortfall. Turning a natural costs at least one. */
    private Value price(Value shortfall) {
        int bonus = rules.get(RESOLVE_BONUS);
        Value lacking = rules.get(RESOLVE_BEATS_NATURALS)
                ? shortfall
                : shortfall.within(1, Math.max(1, shortfall.range().max()));
        return bonus == 0
                ? lacking.above(0).then(PRICELESS, 1)
                : lacking.plus(bonus - 1).dividedBy(bonus).max(1);
    }

    /** All targets beyond the best roll and every point of Resolve are alike, which spares exact drivers many states. */
    private Value felt(Value target, Roller roller) {
        long resolve = roller.party().written(Sheet::resolve).range().max();
        int bestByTotals = rules.get(ROLL).max() - (rules.get(NATURALS) ? 1 : 0);
        return target.min(bestByTotals + roller.bonus().range().max() + resolve * rules.get(RESOLVE_BONUS) + 1);
    }

    private int leadToWin() {
        return rules.get(OPPOSED_TIE) == Settings.Winner.ATTACKER ? 0 : 1;
    }

    private Flag canBeTurned(Flag natural) {
        return Flag.of(rules.get(RESOLVE_BEATS_NATURALS)).or(natural.not());
    }

    private Flag isNatural(Value roll) {
        return Flag.of(rules.get(NATURALS))
                .and(isHighest(roll).or(roll.is(rules.get(ROLL).min())));
    }

    private Flag isHighest(Value roll) {
        return roll.is(rules.get(ROLL).max());
    }
}
