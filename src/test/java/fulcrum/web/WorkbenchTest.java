package fulcrum.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import fulcrum.input.Refusal;
import fulcrum.web.edit.Edits;
import fulcrum.web.edit.Folder;
import fulcrum.web.edit.Snapshot;
import fulcrum.web.job.Question;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server, over HTTP. */
class WorkbenchTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String JSON = "application/json";

    @TempDir
    static Path outside;

    private static Workbench workbench;
    private static String cookie;

    private final UUID tab = UUID.randomUUID();

    @BeforeAll
    static void start() throws Exception {
        Files.writeString(outside.resolve("private.yaml"), "title: Not for the page");
        workbench = Workbench.start(Folder.around(Duel.write(Files.createDirectory(outside.resolve("mine")))), 0);
        cookie = cookieFrom(workbench.address()).orElseThrow();
    }

    @AfterAll
    static void stop() {
        workbench.close();
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            RUN   |
            SWEEP | vary knight.convictions=0..2; metric brogan.win
            TUNE  | vary knight.physical; target brogan.score<=40%
            TRACE | where brogan.win == 1; seed 5
            ODDS  | roll 4d6kh3; vs -d4+12
            """)
    void anAnswersCommandGivesTheSameFigures(Question.Verb verb, String typed) throws Exception {
        Map<String, List<String>> options = Stream.ofNullable(typed)
                .flatMap(all -> Stream.of(all.split("; ")))
                .map(option -> option.split(" ", 2))
                .collect(Collectors.toMap(option -> option[0], option -> List.of(option[1])));
        List<JsonObject> answers = answers(ask(verb, Duel.moved(Map.of(Duel.PHYSICAL, "3")), options));

        String command = answers.get(answers.size() - 1).get("command").getAsString();
        // Asked for nothing but its CSV, a run watches less, which may change its luck.
        String whole = verb == Question.Verb.RUN ? " --out " + outside.resolve("run") : "";
        assertThat(get("results/" + tab + "/result.csv").body())
                .isEqualTo(Duel.output(command + whole + " --format csv"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCharacterWhoseConflictIsNeverBegunDoesNotBreakAComparison(boolean pinned) throws Exception {
        String text = Duel.TEXT.replace("\nconflicts:", "  squire: {attributes: {physical: 1}}\nconflicts:")
                + "  - {attribute: physical, sides: [squire, knight]}\nstop-if: all.conflicts >= 1\n";
        String other = Duel.TEXT.replace("brogan", "squire");
        Question question = new Question(
                tab,
                1,
                Question.Verb.RUN,
                Duel.typed(pinned ? other : text),
                new Snapshot(pinned ? text : other, List.of()),
                Map.of());
        assertThat(answers(post("ask", JSON, new Gson().toJson(question)).body()))
                .isNotEmpty()
                .allSatisfy(answer -> assertThat(
                                answer.getAsJsonObject("score").get("metric").getAsString())
                        .isEqualTo("knight.score"));
    }

    @Test
    void theFirstEstimateIsRougherThanTheLast() throws Exception {
        List<Double> widths = answers(ask(Question.Verb.RUN, Duel.moved(Map.of(Duel.PHYSICAL, "2")), Map.of())).stream()
                .map(answer ->
                        answer.getAsJsonObject("score").getAsJsonObject("now").getAsJsonObject("at"))
                .map(score -> score.get("high").getAsDouble() - score.get("low").getAsDouble())
                .toList();
        assertThat(widths)
                .hasSizeGreaterThan(1)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void aChartDownloadsAsAPictureAndAsNumbers() throws Exception {
        ask(Question.Verb.SWEEP, Duel.typed(Duel.TEXT), Map.of("vary", List.of("knight.convictions=0,9")));
        assertThat(get("results/" + tab + "/0.png").body()).contains("PNG");
        assertThat(get("results/" + tab + "/0.csv").body()).startsWith("knight.convictions,brogan.score");
        assertThat(get("results/" + tab + "/result.zip").body()).contains("index.html");
        assertThat(get("results/" + tab + "/99.png").statusCode()).isEqualTo(404);
    }

    @Test
    void workPastALimitIsRefused() throws Exception {
        assertThat(ask(Question.Verb.RUN, Duel.moved(Map.of("trials", "2B")), Map.of()))
                .contains("at most 100,000,000 trials");
        assertThat(ask(Question.Verb.TRACE, Duel.moved(Map.of("sessions", "5001")), Map.of()))
                .contains("at most 5,000 conflicts");
        Map<String, List<String>> huge = Map.of("vary", List.of("cost.die=1..50", "cost.trait=1..50"));
        assertThat(ask(Question.Verb.SWEEP, Duel.typed(Duel.TEXT), huge)).contains("at most 1,000 combinations");
    }

    @ParameterizedTest(name = "Host {0}, Origin {1}: {2}")
    @CsvSource({
        "127.0.0.1:PORT,         , 200",
        "localhost:PORT,         http://localhost:PORT, 200",
        "elsewhere.example:PORT, , 403",
        "elsewhere.example:PORT, http://elsewhere.example:PORT, 403",
        "127.0.0.1,              , 403",
        "127.0.0.1:PORT,         http://elsewhere.example, 403",
        "127.0.0.1:PORT,         http://127.0.0.1:1, 403",
        "127.0.0.1:PORT,         null, 403",
    })
    void onlyItsOwnPageIsAnswered(String host, String origin, String status) throws IOException {
        int port = workbench.address().getPort();
        String request = "GET / HTTP/1.1\r\nHost: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
        // Java's own client will not send another Host.
        try (Socket socket = new Socket(workbench.address().getHost(), port)) {
            socket.getOutputStream()
                    .write((request.replace("PORT", Integer.toString(port)) + "\r\n\r\n").getBytes(UTF_8));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .contains(status);
        }
    }

    @Test
    void withoutTheCookieNothingIsReadOrWritten() throws Exception {
        for (String path : List.of(
                "library", "open", "panel", "rules", "reach", "zip", "sheet", "snapshot", "save", "ask", "stop")) {
            HttpRequest.Builder request = HttpRequest.newBuilder(
                            workbench.address().resolve("api/" + path))
                    .header("Content-Type", JSON)
                    .header("Cookie", cookie + "0")
                    .POST(BodyPublishers.ofString("{}"));
            assertThat(send(request).statusCode()).as(path).isEqualTo(401);
        }
        URI result = workbench.address().resolve("results/" + tab + "/result.csv");
        assertThat(send(HttpRequest.newBuilder(result)).statusCode()).isEqualTo(401);
    }

    @Test
    void onlyATokenGetsTheCookieAndTheOneForAProgramOnlyOnce() throws Exception {
        assertThat(cookieFrom(workbench.address().resolve("/"))).isEmpty();
        assertThat(cookieFrom(workbench.address().resolve("/?token="))).isEmpty();
        assertThat(cookieFrom(workbench.address())).contains(cookie);
        URI once = workbench.singleUseAddress();
        assertThat(cookieFrom(once)).contains(cookie);
        assertThat(cookieFrom(once)).isEmpty();
    }

    @Test
    void aRefusedHostIsNotToldTheToken() throws Exception {
        HttpResponse<String> refusal = send(request("").header("Origin", "http://elsewhere.example"));
        assertThat(refusal.body()).contains("only its own page").doesNotContain("token");
    }

    @Test
    void nothingOutsideTheFolderIsRead() throws Exception {
        assertThat(post("open", JSON, "{\"name\": \"../private.yaml\"}").body()).contains("with no folder");
        String including = new Gson().toJson(Duel.typed("include: ../private.yaml\n" + Duel.TEXT));
        assertThat(post("panel", JSON, including).body())
                .contains("\"line\":1", "outside the scenario")
                .doesNotContain("Not for the page");
        assertThat(get("%2e%2e/Api.class").statusCode()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "{}", "{", "{\"edits\": {\"typed\": 1}}"})
    void aMalformedRequestIsRefused(String body) throws Exception {
        for (String name :
                List.of("open", "panel", "rules", "reach", "zip", "sheet", "snapshot", "save", "ask", "stop")) {
            assertThat(post(name, JSON, body).statusCode()).as(name).isEqualTo(400);
        }
    }

    @Test
    void aRequestMustBeJsonAndNotTooLarge() throws Exception {
        assertThat(post("panel", "text/plain", "{}").statusCode()).isEqualTo(415);
        assertThat(post("panel", JSON, " ".repeat(Call.MOST_BYTES + 1)).statusCode())
                .isEqualTo(413);
    }

    @Test
    void aPortInUseIsSaidToBe() {
        int port = workbench.address().getPort();
        assertThatThrownBy(() -> Workbench.start(Folder.of(outside), port))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("port " + port, "--port");
    }

    private String ask(Question.Verb verb, Edits edits, Map<String, List<String>> options) throws Exception {
        return post("ask", JSON, new Gson().toJson(new Question(tab, 1, verb, edits, null, options)))
                .body();
    }

    private static List<JsonObject> answers(String frames) {
        assertThat(frames).doesNotContain("refusal");
        return frames.lines()
                .map(frame -> JsonParser.parseString(frame).getAsJsonObject())
                .filter(frame -> frame.has("answer"))
                .map(frame -> frame.getAsJsonObject("answer"))
                .toList();
    }

    private static Optional<String> cookieFrom(URI address) throws Exception {
        return send(HttpRequest.newBuilder(address))
                .headers()
                .firstValue("Set-Cookie")
                .map(header -> header.substring(0, header.indexOf(';')));
    }

    private static HttpResponse<String> post(String name, String type, String body) throws Exception {
        return send(request("api/" + name).header("Content-Type", type).POST(BodyPublishers.ofString(body)));
    }

    private static HttpResponse<String> get(String path) throws Exception {
        return send(request(path));
    }

    private static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(workbench.address().resolve(path)).header("Cookie", "other=1; " + cookie);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return CLIENT.send(request.build(), BodyHandlers.ofString());
    }
}
