package fulcrum.game.oneshot;

import fulcrum.dice.Distribution;
import fulcrum.program.Value;
import fulcrum.scenario.Section;
import java.util.Comparator;
import java.util.List;

/**
 * How much damage a character's tally must have room for. Past a point only a natural saves a wound roll, so the room
 * is cut where so many in a row are less likely than 2^-100: far below the dice's own bias, and half the bits to play.
 */
final class MostDamage {
    private static final double NEVER = -100 * Math.log(2);

    private final Section rules;
    private final Distribution roll;
    private final long hardestHit;

    MostDamage(List<Sheet> everyone, Section rules) {
        this.rules = rules;
        roll = rules.get(Settings.ROLL);
        int worstDefence = everyone.stream()
                .flatMap(attacker -> everyone.stream()
                        .map(sheet -> sheet.defence(attacker.weapon().defence(), rules)))
                .min(Comparator.naturalOrder())
                .orElse(0);
        long hardest = 0;
        for (Sheet sheet : everyone) {
            long rolled = Math.max(0L, roll.max() - roll.min() + sheet.attack(rules) - worstDefence);
            Value margin = Value.of(rolled + rules.get(Settings.RESOLVE_BONUS) + 1);
            hardest = Math.max(
                    hardest,
                    Attack.marginShare(margin, rules)
                            .plus(sheet.weapon().power())
                            .range()
                            .max());
        }
        hardestHit = hardest;
    }

    long to(Sheet sheet, long attacks, int sessions) {
        List<Settings.Restored> restored = rules.get(Settings.SESSION_RESTORES);
        boolean outlives = restored.contains(Settings.Restored.LIFE) && !restored.contains(Settings.Restored.DAMAGE);
        long savable = Math.max(
                0, roll.max() + sheet.toughness(rules) + (long) sheet.resolve() * rules.get(Settings.RESOLVE_BONUS));
        long hits = Math.min(attacks, 1 + hitsToFell(sheet.life(), attacks) * (outlives ? sessions : 1));
        return Math.min(Value.of(attacks).times(hardestHit).range().max(), savable + hits * hardestHit);
    }

    /** The chance to stand n such hits is at most C(n, life - 1) times that of n - life + 1 naturals. */
    private long hitsToFell(int life, long most) {
        double natural = Math.log(rules.get(Settings.NATURALS) ? roll.chance(roll.max()) : 0);
        long hits = life;
        for (double stands = Math.log(life) + natural; stands > NEVER && hits < most && natural < 0; hits++) {
            stands += natural + Math.log((hits + 1.0) / (hits + 2 - life));
        }
        return natural < 0 ? hits : most;
    }
}
