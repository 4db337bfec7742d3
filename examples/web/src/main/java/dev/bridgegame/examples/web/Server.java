package dev.bridgegame.examples.web;

import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.SameSite;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.server.ForwardedRequestCustomizer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** HTTP: the page, the routes and the cookie. */
final class Server implements AutoCloseable {
    private interface Action {
        Record run(Request request) throws SQLException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final String ROUND = "/api/rounds/{id}";

    /** Javalin has 250 threads. Some must stay free for the page itself, while the rest wait for the database. */
    private final Semaphore threadsForGames = new Semaphore(200);

    private final Games games;
    private final Javalin app;

    Server(Games games, String host, int port) {
        this.games = games;
        this.app = Javalin.create(config -> {
                    config.http.maxRequestSize = Request.MOST_BYTES;
                    config.jetty.modifyHttpConfiguration(http -> {
                        http.addCustomizer(new ForwardedRequestCustomizer()); // A proxy says whether it has TLS.
                        http.setIdleTimeout(3000); // A body that stalls must not keep its thread for long.
                    });
                    config.staticFiles.add("/page");
                    route(config.routes);
                })
                .start(host, port);
    }

    private void route(RoutesConfig routes) {
        routes.before(Server::welcome);
        routes.before(ctx -> new Request(ctx).readBody());
        routes.get("/api/rounds", json(req -> games.overview(req.visitor())));
        routes.post("/api/rounds", json(req -> games.create(req.mode(), req.press(), req.wish())));
        routes.get(ROUND, json(req -> games.show(req.id(), req.visitor())));
        routes.get(ROUND + "/latest", json(req -> games.showLatest(req.id(), req.visitor())));
        routes.post(ROUND + "/join", json(req -> games.join(req.id(), req.press(), req.wish())));
        routes.post(ROUND + "/leave", json(req -> games.leave(req.id(), req.press())));
        routes.post(ROUND + "/start", json(req -> games.start(req.id(), req.press())));
        routes.post(ROUND + "/move", json(req -> games.move(req.id(), req.press(), req.choice())));
        routes.post(ROUND + "/quit", json(req -> games.quit(req.id(), req.press())));
        routes.post(ROUND + "/again", json(req -> games.playAgain(req.id(), req.modeIfAny(), req.press(), req.wish())));
        routes.post(ROUND + "/seen", json(req -> games.seen(req.id(), req.visitor())));
        routes.wsBeforeUpgrade(ROUND + "/live", ctx -> {
            Request req = new Request(ctx);
            if (games.show(req.id(), req.visitor()).crowded()) { // Also refuses an unknown round, with a status.
                throw Errors.TOO_MANY_VIEWERS.get();
            }
        });
        routes.ws(ROUND + "/live", ws -> {
            ws.onConnect(ctx -> games.viewers.add(
                    ctx.session, ctx.pathParam("id"), new Visitor(Objects.requireNonNull(ctx.cookie(Request.COOKIE)))));
            ws.onClose(ctx -> games.viewers.remove(ctx.session));
        });
        routes.exception(HttpResponseException.class, Server::refuse);
        routes.exception(SQLException.class, (failure, ctx) -> {
            LOG.error("Cannot answer {}: {}", ctx.path(), failure.toString());
            refuse(Errors.of(failure), ctx);
        });
        routes.exception(Exception.class, (fault, ctx) -> {
            LOG.error("Cannot answer {}", ctx.path(), fault);
            refuse(Errors.FAULT.get(), ctx);
        });
    }

    private Handler json(Action action) {
        return ctx -> {
            if (!threadsForGames.tryAcquire()) {
                throw Errors.OVERLOADED.get();
            }
            try {
                ctx.header("Cache-Control", "no-store").json(action.run(new Request(ctx)));
            } finally {
                threadsForGames.release();
            }
        };
    }

    /** A program gets JSON, and a person who mistyped an address gets a page. */
    private static void refuse(HttpResponseException refused, Context ctx) {
        ctx.status(refused.getStatus());
        if (refused.getStatus() == 408 || refused.getStatus() == 413) {
            ctx.header("Connection", "close"); // The rest of the body is not read.
        }
        if (refused.getStatus() == 404 && String.valueOf(ctx.header("Accept")).contains("text/html")) {
            ctx.contentType("text/html")
                    .result(Objects.requireNonNull(Server.class.getResourceAsStream("/page/lost.html")));
        } else {
            Map<String, String> reply = new HashMap<>(refused.getDetails());
            reply.put("error", String.valueOf(refused.getMessage()));
            ctx.json(reply);
        }
    }

    /** Scripts cannot read the cookie, and other sites cannot post with it. The page renews it, flags and all. */
    private static void welcome(Context ctx) {
        ctx.header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
        String known = ctx.cookie(Request.COOKIE);
        boolean isDue = known == null
                || (ctx.path().equals("/") && known.matches("[\\w-]+")); // Not every text can be sent back.
        if (isDue && ctx.method().equals(HandlerType.GET)) {
            String secret = known == null ? UUID.randomUUID().toString() : known;
            Cookie cookie = new Cookie(
                    Request.COOKIE, secret, "/", (int) Duration.ofDays(365).toSeconds());
            cookie.setSecure(ctx.req().isSecure());
            cookie.setHttpOnly(true);
            cookie.setSameSite(SameSite.LAX);
            ctx.cookie(cookie);
        }
    }

    int port() {
        return app.port();
    }

    @Override
    public void close() {
        app.stop();
        games.close();
    }
}
