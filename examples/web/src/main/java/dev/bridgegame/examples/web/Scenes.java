package dev.bridgegame.examples.web;

import dev.bridgegame.examples.store.Database;
import dev.bridgegame.examples.store.RoundStore;
import dev.bridgegame.round.Phase;
import dev.bridgegame.round.Round;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** All that there is to show of some rounds, as one query has read it. */
record Scenes(List<Row> rows) {
    /** Near a round are the other rounds of its group that are not over. */
    record Scene(Round round, Story story, List<Scene> near) {
        Optional<Scene> nearIn(Phase phase) {
            return near.stream().filter(scene -> scene.round.phase() == phase).findFirst();
        }
    }

    record Row(String id, String latest, String save, String story) {}

    static Scenes read(Database database, String... ids) throws SQLException {
        String sql = """
                WITH asked(id) AS (VALUES %s)
                SELECT id, COALESCE(latest, id), save, story FROM rounds
                JOIN stories ON stories.round_id = id LEFT JOIN group_links ON group_links.round_id = id
                WHERE id IN (
                    SELECT id FROM asked UNION
                    SELECT rounds.id FROM asked JOIN group_links own ON own.round_id = asked.id
                    JOIN group_links near ON near.latest = own.latest JOIN rounds ON rounds.id = near.round_id
                    WHERE NOT is_over)""".formatted(String.join(", ", Collections.nCopies(ids.length, "(?)")));
        Database.RowReader<Row> reader =
                at -> new Row(at.getString(1), at.getString(2), at.getString(3), at.getString(4));
        return new Scenes(database.queryInNewTransaction(sql, reader, (Object[]) ids));
    }

    Scene of(String id) throws SQLDataException {
        Row own = rows.stream().filter(row -> row.id.equals(id)).findAny().orElseThrow(Errors.NO_SUCH_ROUND::get);
        List<Scene> near = rows.stream()
                .filter(row -> row.latest.equals(own.latest) && !row.id.equals(id))
                .flatMap(row -> new Scenes(List.of(row)).find(row.id).stream())
                .toList();
        return new Scene(RoundStore.restore(id, own.save), Stories.parse(own.story), near);
    }

    /** A damaged round must not spoil the screens of other rounds, so here it counts as gone. */
    Optional<Scene> find(String id) {
        try {
            return rows.stream().anyMatch(row -> row.id.equals(id)) ? Optional.of(of(id)) : Optional.empty();
        } catch (SQLDataException damaged) {
            return Optional.empty();
        }
    }
}
