package fulcrum.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNSUPPORTED_TYPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import fulcrum.input.Refusal;
import fulcrum.scenario.Limits;
import fulcrum.web.job.Frame;
import java.io.IOException;
import java.util.Objects;

/** One request, and its reply. A reply in JSON is a line for each value, so a stream of them reads the same way. */
final class Call {
    /** A question holds a scenario three times: as saved, as typed, and at the baseline. JSON's escapes add to that. */
    static final int MOST_BYTES = 5 * Limits.FILE_BYTES;

    private static final Gson JSON = new Gson();
    /** The editor and the charts set their own styles. No script runs but the workbench's own files. */
    private static final String POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
            + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final int UNKNOWN_LENGTH = 0;
    private static final int NOT_YET_SENT = -1;

    /** A request that the workbench's own page would not have made. */
    static final class Rejection extends Refusal {
        private final int status;

        Rejection(int status, String message) {
            super(message);
            this.status = status;
        }

        int status() {
            return status;
        }
    }

    private final HttpExchange exchange;

    Call(HttpExchange exchange) {
        this.exchange = exchange;
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Security-Policy", POLICY);
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
    }

    String path() {
        return Objects.toString(exchange.getRequestURI().getPath(), "");
    }

    /** No other site can send JSON here without first asking leave, which is never given. */
    <T> T body(Class<T> type) throws IOException {
        String given = Objects.toString(exchange.getRequestHeaders().getFirst("Content-Type"), "");
        if (!given.startsWith("application/json")) {
            throw new Rejection(HTTP_UNSUPPORTED_TYPE, "A request must be JSON.");
        }
        byte[] bytes = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new Rejection(HTTP_ENTITY_TOO_LARGE, "The request is over the limit of " + MOST_BYTES + " bytes.");
        }
        try {
            return Objects.requireNonNull(JSON.fromJson(new String(bytes, UTF_8), type));
        } catch (RuntimeException malformed) {
            // Gson has no narrower type for a record whose constructor refuses its values.
            throw new Rejection(HTTP_BAD_REQUEST, "The request is not one that the workbench knows.");
        }
    }

    <T> void reply(T value) throws IOException {
        line(HTTP_OK, value);
    }

    void refuse(int status, String message) throws IOException {
        line(status, new Frame.Refused(message));
    }

    void send(String type, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(HTTP_OK, content.length);
        exchange.getResponseBody().write(content);
    }

    /** The name must be a slug, with nothing in it to quote. */
    void download(String name, String type, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=" + name);
        send(type, content);
    }

    private <T> void line(int status, T value) throws IOException {
        byte[] line = (JSON.toJson(value) + "\n").getBytes(UTF_8);
        if (exchange.getResponseCode() == NOT_YET_SENT) {
            exchange.getResponseHeaders().set("Content-Type", "application/x-ndjson; charset=utf-8");
            exchange.sendResponseHeaders(status, UNKNOWN_LENGTH);
        }
        exchange.getResponseBody().write(line);
        exchange.getResponseBody().flush();
    }
}
