package fulcrum.game.balanceofpower;

import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.scenario.Field;

/** One step of a conflict. */
abstract class Phase implements Rules {
    final Scene scene;

    Phase(Scene scene) {
        this.scene = scene;
    }

    @Override
    public final Script script() {
        return scene.script();
    }

    final <T> T rule(Field<T> setting) {
        return scene.rule(setting);
    }
}
