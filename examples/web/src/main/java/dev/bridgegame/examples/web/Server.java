package dev.bridgegame.examples.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bridgegame.round.RoundChoice;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.SameSite;
import io.javalin.http.TooManyRequestsResponse;
import io.javalin.http.UnauthorizedResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** HTTP: the page, the cookie, and the checks on what a browser sends. */
final class Server implements AutoCloseable {
    private static final String COOKIE = "visitor";
    private static final String ROUND = "/api/rounds/{id}";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Games games;
    private final Javalin app;

    Server(Games games, String host, int port) {
        this.games = games;
        this.app = Javalin.create(config -> {
                    config.http.maxRequestSize = 1024;
                    config.staticFiles.add("/page");
                    route(config.routes, games);
                })
                .start(host, port);
    }

    private static void route(RoutesConfig routes, Games games) {
        routes.before(Server::welcome);
        routes.post("/api/rounds", ctx -> ctx.json(games.create(mode(ctx), visitor(ctx), name(ctx))));
        routes.get(ROUND, ctx -> ctx.json(games.show(id(ctx), visitor(ctx))));
        routes.post(ROUND + "/join", ctx -> ctx.json(games.join(id(ctx), visitor(ctx), name(ctx))));
        routes.post(ROUND + "/leave", ctx -> ctx.json(games.leave(id(ctx), visitor(ctx))));
        routes.post(ROUND + "/start", ctx -> ctx.json(games.start(id(ctx), visitor(ctx))));
        routes.post(ROUND + "/move", ctx -> ctx.json(games.move(id(ctx), visitor(ctx), choice(ctx))));
        routes.post(ROUND + "/quit", ctx -> ctx.json(games.quit(id(ctx), visitor(ctx))));
        routes.post(ROUND + "/again", ctx -> ctx.json(games.playAgain(id(ctx), visitor(ctx), name(ctx))));
        routes.wsBeforeUpgrade(ROUND + "/live", ctx -> {
            games.show(id(ctx), visitor(ctx)); // Refuses an unknown round, while a status can still be sent.
            if (games.viewers.isFull()) {
                throw new TooManyRequestsResponse("Too many are watching.");
            }
        });
        routes.ws(ROUND + "/live", ws -> {
            ws.onConnect(ctx -> games.viewers.add(
                    ctx.session, ctx.pathParam("id"), new Visitor(Objects.requireNonNull(ctx.cookie(COOKIE)))));
            ws.onClose(ctx -> games.viewers.remove(ctx.session));
        });
        routes.exception(
                HttpResponseException.class,
                (refused, ctx) ->
                        ctx.status(refused.getStatus()).json(Map.of("error", String.valueOf(refused.getMessage()))));
    }

    /** Scripts cannot read the cookie, and other sites cannot post with it. */
    private static void welcome(Context ctx) {
        ctx.header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
        if (ctx.cookie(COOKIE) == null && ctx.method().equals(HandlerType.GET)) {
            Cookie cookie = new Cookie(COOKIE, UUID.randomUUID().toString(), "/", (int)
                    Duration.ofDays(365).toSeconds());
            cookie.setHttpOnly(true);
            cookie.setSameSite(SameSite.LAX);
            ctx.cookie(cookie);
        }
    }

    private static Visitor visitor(Context ctx) {
        String secret = ctx.cookie(COOKIE);
        if (secret == null) {
            throw new UnauthorizedResponse("The game needs its cookie. Allow cookies, and reload the page.");
        }
        return new Visitor(secret);
    }

    private static String id(Context ctx) {
        if (!ctx.pathParam("id").matches("[0-9a-f-]{36}")) {
            throw new NotFoundResponse(Games.NO_SUCH_ROUND);
        }
        return ctx.pathParam("id");
    }

    private static String name(Context ctx) {
        return Visitor.checkName(field(ctx, "name"));
    }

    private static Mode mode(Context ctx) {
        String name = field(ctx, "mode");
        return Stream.of(Mode.values())
                .filter(mode -> mode.name().equals(name))
                .findAny()
                .orElseThrow(() -> new BadRequestResponse("The mode must be SOLO, TURNS or RACE."));
    }

    private static RoundChoice choice(Context ctx) {
        return RoundChoice.parse(field(ctx, "choice"))
                .orElseThrow(() -> new BadRequestResponse("That is not a choice."));
    }

    private static String field(Context ctx, String key) {
        try {
            String value = JSON.readTree(ctx.bodyAsBytes()).path(key).textValue();
            if (value == null) {
                throw new BadRequestResponse("The request needs a text under the key " + key + ".");
            }
            return value;
        } catch (IOException notJson) {
            throw new BadRequestResponse("The request is not JSON.");
        }
    }

    int port() {
        return app.port();
    }

    @Override
    public void close() {
        games.close();
        app.stop();
    }
}
