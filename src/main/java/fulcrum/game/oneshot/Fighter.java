package fulcrum.game.oneshot;

import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Variable;
import fulcrum.strategy.Agent;
import java.util.Collection;

/** A character during a trial. */
record Fighter(Sheet sheet, Agent agent, Variable life, Variable damage, Variable resolve) {
    static Fighter enter(Rules rules, Sheet sheet, Agent agent, long mostDamage) {
        return new Fighter(
                sheet,
                agent,
                rules.variable(sheet.name() + ".life", sheet.life(), 0, sheet.life()),
                rules.variable(sheet.name() + ".damage", 0, 0, mostDamage),
                rules.variable(sheet.name() + ".resolve", sheet.resolve(), 0, sheet.resolve()));
    }

    Flag isStanding() {
        return life.above(0);
    }

    void restore(Collection<Settings.Restored> what) {
        for (Settings.Restored restored : what) {
            switch (restored) {
                case RESOLVE -> resolve.set(sheet.resolve());
                case DAMAGE -> damage.set(0);
                case LIFE -> life.set(sheet.life());
            }
        }
    }

    @Override
    public String toString() {
        return sheet.name();
    }
}
