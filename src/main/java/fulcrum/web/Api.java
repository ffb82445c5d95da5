package fulcrum.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import fulcrum.web.control.Panel;
import fulcrum.web.edit.EditedScenario;
import fulcrum.web.edit.Edits;
import fulcrum.web.edit.Folder;
import fulcrum.web.edit.Library;
import fulcrum.web.edit.Original;
import fulcrum.web.job.Analyses;
import fulcrum.web.job.Jobs;
import fulcrum.web.job.Question;
import fulcrum.web.source.Glossary;
import fulcrum.web.source.RulesView;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the page can ask of the server. */
final class Api {
    record Opening(String name) {
        Opening {
            Objects.requireNonNull(name);
        }
    }

    /** The very text that the page shows. With a name, as a new file. */
    record Saving(Original original, String text, @Nullable String name) {
        Saving {
            Objects.requireNonNull(original);
            Objects.requireNonNull(text);
        }
    }

    /** A spreadsheet that was dropped on the page, with the scenario that it is for, or one of an example's. */
    record Sheet(String name, String base64, @Nullable Edits edits) {
        Sheet {
            Objects.requireNonNull(name);
            Base64.getDecoder().decode(base64);
        }
    }

    /** @param labels the sheet's headings that mean no field */
    record Added(List<String> labels) {}

    record Stopping(UUID tab) {
        Stopping {
            Objects.requireNonNull(tab);
        }
    }

    private final Folder folder;
    private final Jobs jobs;
    private final Analyses analyses;
    private final List<Library.Shelf> shipped = Library.shelves();

    Api(Folder folder, Jobs jobs) {
        this.folder = folder;
        this.jobs = jobs;
        this.analyses = new Analyses(folder);
    }

    void serve(Call call) throws IOException, InterruptedException {
        switch (call.path()) {
            case "/api/library" -> call.reply(Library.of(folder, shipped));
            case "/api/open" -> call.reply(open(call.body(Opening.class)));
            case "/api/panel" -> call.reply(Panel.of(edited(call)));
            case "/api/snapshot" -> call.reply(edited(call).snapshot());
            case "/api/rules" -> call.reply(RulesView.of(edited(call)));
            case "/api/guide" -> call.reply(Glossary.guide());
            case "/api/reach" -> call.reply(analyses.lineCounts(edited(call)));
            case "/api/zip" ->
                call.download(
                        "game.zip",
                        "application/zip",
                        Downloads.zip(edited(call).files()));
            case "/api/save" -> call.reply(save(call.body(Saving.class)));
            case "/api/sheet" -> call.reply(add(call.body(Sheet.class)));
            case "/api/ask" -> ask(call.body(Question.class), call);
            case "/api/stop" -> call.reply(stop(call.body(Stopping.class)));
            default -> throw new Call.Rejection(HTTP_NOT_FOUND, "There is no such request.");
        }
    }

    private Original open(Opening opening) {
        return new Original(opening.name(), folder.read(opening.name()), null);
    }

    private Added add(Sheet sheet) {
        folder.addSheet(sheet.name(), Base64.getDecoder().decode(sheet.base64()));
        Edits edits = sheet.edits();
        return new Added(edits == null ? List.of() : new EditedScenario(folder, edits).unknownHeadings(sheet.name()));
    }

    private Original save(Saving saving) {
        return saving.name() == null
                ? folder.replace(saving.original(), saving.text())
                : folder.create(saving.name(), saving.text());
    }

    private EditedScenario edited(Call call) throws IOException {
        return new EditedScenario(folder, call.body(Edits.class));
    }

    private void ask(Question question, Call call) throws InterruptedException {
        jobs.run(
                question.tab(),
                question.turn(),
                (job, interim) -> analyses.answer(question, job, interim),
                call::reply);
    }

    private Stopping stop(Stopping stopping) {
        jobs.stop(stopping.tab());
        return stopping;
    }
}
