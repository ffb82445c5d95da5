package fulcrum.game.oneshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** An independent oracle: a fight played one die at a time, from the manual, with nothing of the engine's. */
final class TableTop {
    record House(
            int faces,
            boolean naturals,
            boolean beatsNaturals,
            boolean counter,
            boolean attackerWinsTies,
            boolean perLife,
            boolean roundsUp,
            int resolveBonus,
            String initiative,
            int maxRounds) {}

    /** Spends Resolve on any roll that costs no more than {@code limit}. */
    record Entry(
            int side, int strength, int speed, int power, int clip, int life, int resolve, int limit, String target) {}

    static final class Figure {
        final Entry entry;
        int life;
        int damage;
        int resolve;
        int shots;

        Figure(Entry entry) {
            this.entry = entry;
            life = entry.life();
            resolve = entry.resolve();
        }
    }

    final List<Figure> figures;
    int rounds;

    private final House house;
    private final Random random;

    TableTop(House house, List<Entry> entries, Random random) {
        this.house = house;
        this.random = random;
        figures = entries.stream().map(Figure::new).toList();
        List<Integer> sides =
                new ArrayList<>(entries.stream().map(Entry::side).distinct().toList());
        if (!house.initiative().equals("listed")) {
            Collections.shuffle(sides, random);
        }
        List<Figure> order = new ArrayList<>(figures);
        order.sort(Comparator.comparing(figure -> sides.indexOf(figure.entry.side())));
        if (house.initiative().equals("speed")) {
            order.sort(Comparator.comparing(figure -> -figure.entry.speed()));
        }
        while (sidesStanding().size() > 1 && rounds < house.maxRounds()) {
            rounds++;
            order.forEach(this::turn);
        }
    }

    List<Integer> sidesStanding() {
        return figures.stream()
                .filter(figure -> figure.life > 0)
                .map(figure -> figure.entry.side())
                .distinct()
                .toList();
    }

    private void turn(Figure attacker) {
        List<Figure> foes = figures.stream()
                .filter(foe -> foe.life > 0 && foe.entry.side() != attacker.entry.side())
                .toList();
        if (attacker.life == 0 || foes.isEmpty()) {
            return;
        }
        if (attacker.shots++ == attacker.entry.clip()) {
            attacker.shots = 0;
            return;
        }
        Comparator<Figure> frailty =
                Comparator.<Figure, Integer>comparing(foe -> foe.life).thenComparing(foe -> -foe.damage);
        attack(
                attacker,
                switch (attacker.entry.target()) {
                    case "weakest" -> Collections.min(foes, frailty);
                    case "strongest" -> Collections.max(foes, frailty);
                    case "random" -> foes.get(random.nextInt(foes.size()));
                    default -> foes.get(0);
                });
    }

    private void attack(Figure attacker, Figure defender) {
        int mine = die();
        int theirs = die();
        int attack = mine + attacker.entry.strength();
        int defence = theirs + defender.entry.speed();
        boolean natural = isNatural(mine) || isNatural(theirs);
        boolean hit = isNatural(mine) ? mine > 1 : isNatural(theirs) ? theirs == 1 : beats(attack, defence);
        for (boolean open = !natural || house.beatsNaturals(); open; open = house.counter()) {
            int cost = 1;
            while (hit
                    == beats(
                            attack + (hit ? 0 : cost * house.resolveBonus()),
                            defence + (hit ? cost * house.resolveBonus() : 0))) {
                cost++;
            }
            if (!pays(hit ? defender : attacker, cost)) {
                break;
            }
            attack += hit ? 0 : cost * house.resolveBonus();
            defence += hit ? cost * house.resolveBonus() : 0;
            hit = !hit;
        }
        int damage = attacker.entry.power() + (Math.max(0, attack - defence) + (house.roundsUp() ? 1 : 0)) / 2;
        if (hit && damage > 0) {
            defender.damage += damage;
            woundRoll(defender);
        }
    }

    private void woundRoll(Figure figure) {
        int roll = die();
        int shortfall = figure.damage - roll - figure.entry.strength();
        int cost = Math.max(1, (int) Math.ceil((double) shortfall / house.resolveBonus()));
        boolean saved = isNatural(roll) ? roll > 1 : shortfall <= 0;
        if (!saved && !((!isNatural(roll) || house.beatsNaturals()) && pays(figure, cost))) {
            figure.life--;
            figure.damage = house.perLife() ? 0 : figure.damage;
        }
    }

    private static boolean pays(Figure figure, int cost) {
        boolean pays = cost <= Math.min(figure.resolve, figure.entry.limit());
        figure.resolve -= pays ? cost : 0;
        return pays;
    }

    private boolean beats(int attack, int defence) {
        return attack > defence || (attack == defence && house.attackerWinsTies());
    }

    private boolean isNatural(int roll) {
        return house.naturals() && (roll == 1 || roll == house.faces());
    }

    private int die() {
        return 1 + random.nextInt(house.faces());
    }
}
