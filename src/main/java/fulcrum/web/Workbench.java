package fulcrum.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_SEE_OTHER;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.web.edit.Folder;
import fulcrum.web.job.Jobs;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The server. It listens on this machine's loopback address only. */
public final class Workbench implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    /** More than the jobs, so that files and the request to stop a job are still served while they run. */
    private static final int THREADS = 3 * Jobs.MOST_AT_ONCE;

    private static final int NO_BODY = -1;
    private static final String TOKEN = "token=";

    static {
        // Otherwise each small reply waits 40 ms for another to travel with.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // In seconds, so that a request that never ends does not keep its thread.
        System.setProperty("sun.net.httpserver.maxReqTime", "30");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Jobs jobs = new Jobs(Jobs.TIME_ALLOWED);
    private final Api api;
    private final Login login;

    private Workbench(HttpServer server, Folder folder) {
        this.server = server;
        this.api = new Api(folder, jobs);
        this.login = new Login(server.getAddress().getPort());
    }

    /** Port 0 takes any that is free. */
    public static Workbench start(Folder folder, int port) {
        HttpServer server;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port), 0);
        } catch (IOException taken) {
            throw new Refusal("Cannot listen on port " + port + " (" + FileTrouble.of(taken)
                    + "). Is another workbench open? Choose another port with --port, or any free one with --port 0.");
        }
        Workbench workbench = new Workbench(server, folder);
        server.createContext("/", workbench::handle);
        server.setExecutor(workbench.threads);
        server.start();
        return workbench;
    }

    /** With the secret token that lets a browser in. */
    public URI address() {
        return URI.create(origin() + "/?" + TOKEN + login.token());
    }

    /** An address that lets one browser in, once. It is for a program's arguments, which other accounts can read. */
    public URI singleUseAddress() {
        return URI.create(origin() + "/?" + TOKEN + login.singleUseToken());
    }

    private String origin() {
        return "http://" + LOOPBACK + ":" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        jobs.stopAll();
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        Call call = new Call(exchange);
        try {
            route(exchange, call);
        } catch (Refusal refusal) {
            int status = refusal instanceof Call.Rejection rejection ? rejection.status() : HTTP_CONFLICT;
            call.refuse(status, String.valueOf(refusal.getMessage()));
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (OutOfMemoryError exhausted) {
            call.refuse(HTTP_INTERNAL_ERROR, "This needs more memory than Java may use. Make it smaller.");
        } catch (RuntimeException | StackOverflowError fault) {
            call.refuse(HTTP_INTERNAL_ERROR, "Fulcrum has a fault, which is not your mistake: " + fault);
        } finally {
            exchange.close();
        }
    }

    private void route(HttpExchange exchange, Call call) throws IOException, InterruptedException {
        if (!new Guard(server.getAddress().getPort()).admits(exchange.getRequestHeaders())) {
            throw new Call.Rejection(HTTP_FORBIDDEN, "The workbench answers only its own page, at " + origin() + "/");
        }
        String method = exchange.getRequestMethod();
        String query = Objects.toString(exchange.getRequestURI().getRawQuery(), "");
        if (method.equals("POST")) {
            requireLogin(exchange);
            api.serve(call);
        } else if (!method.equals("GET")) {
            exchange.sendResponseHeaders(HTTP_BAD_METHOD, NO_BODY);
        } else if (call.path().startsWith(Downloads.PREFIX)) {
            requireLogin(exchange);
            new Downloads(jobs).serve(call);
        } else if (query.startsWith(TOKEN)) {
            login.trade(query.substring(TOKEN.length()), exchange.getResponseHeaders());
            // So that the token is not left in the address bar.
            exchange.getResponseHeaders().set("Location", "/");
            exchange.sendResponseHeaders(HTTP_SEE_OTHER, NO_BODY);
        } else {
            Assets.serve(call);
        }
    }

    private void requireLogin(HttpExchange exchange) {
        if (!login.admits(exchange.getRequestHeaders())) {
            throw new Call.Rejection(
                    HTTP_UNAUTHORIZED,
                    "Open the address that Fulcrum printed as it started, with its token, in a new tab of this browser."
                            + " Any changes here are kept.");
        }
    }
}
