package fulcrum.web.source;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Games;
import org.junit.jupiter.api.Test;

class GlossaryTest {
    @Test
    void theRecipesAreSoundRules() {
        assertThat(Games.read(Glossary.recipes()).decisions()).hasSize(1);
    }

    @Test
    void aRecipeIsATaskAndItsLines() {
        assertThat(Glossary.guide())
                .contains(new Glossary.Term("", "recipe", "me.hand += draw(me.deck)", "Draw a card from a deck."));
    }
}
