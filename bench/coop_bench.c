// Four bots through the campaign over a poor link: lag, corrections, traffic and the server's cost.

#include "measure.h"

#include "base/assets.h"
#include "base/text.h"
#include "games/dungeon/rules/dungeon.h"
#include "support/table.h"

#include <stdio.h>

enum {
    LONGEST_CAMPAIGN = 150 * 60,
    FIGHT_SECONDS = 5,
    HEAVY_FIGHT = 5, // monsters awake
    CROWD = 60,
    CALM_TICKS = TICKS_PER_SECOND
};

static const char *const NAMES[MAX_SEATS] = {"Ann", "Bram", "Cass", "Dov"};

// A finger's width, at four metres from the camera.
static const float VISIBLE_CORRECTION = 0.02f;
static const float FREE_RADIUS = 4;

typedef struct {
    int calm; // ticks since anything was near, or the place changed
    int place;
    Body body;
    int awake[FIGHT_SECONDS]; // as of each of the last seconds
    size_t bytes[FIGHT_SECONDS];
} Watch;

typedef struct {
    int walking, corrected;
    int fights, most_awake;
    double fight_sum, most; // in bytes a second
    double busiest_second;  // of the server, in milliseconds
} Tally;

static int count_awake(const Sight *sight, float radius) {
    int count = 0;
    for (int i = 0; sight->floor_count > 0 && i < sight->floors->monster_count; i++) {
        const Monster *monster = &sight->floors->monsters[i];
        count += monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD &&
                 vec2_distance(monster->body.position, sight->heroes->body.position) < radius;
    }
    return count;
}

// Free walking is moving on a floor, with no monster near and no blow taken for a second.
static void watch_tick(Player *player, Watch *watch, Tally *tally) {
    const Sight *sight = table_sight(player);
    const Hero *hero = sight->heroes;
    const Events *events = client_feed(client_of(player)).events;
    bool is_disturbed = hero->place != watch->place || count_awake(sight, FREE_RADIUS) > 0;
    for (int i = 0; i < events->count; i++)
        is_disturbed |= events->items[i].type == EVENT_HIT && events->items[i].id == hero->id;
    watch->calm = is_disturbed ? 0 : watch->calm + 1;
    if (watch->calm > CALM_TICKS &&
        vec2_distance(hero->body.position, watch->body.position) > 0.01f) {
        tally->walking++;
        tally->corrected += client_timeline(client_of(player))->correction > VISIBLE_CORRECTION;
    }
    watch->place = hero->place;
    watch->body = hero->body;
}

static void watch_second(const Table *table, Player *player, int second, Watch *watch,
                         Tally *tally) {
    size_t bytes = lossy_traffic(table->lossy, player->peer).bytes;
    double rate = (double)(bytes - watch->bytes[second % FIGHT_SECONDS]) / FIGHT_SECONDS;
    watch->bytes[second % FIGHT_SECONDS] = bytes;
    watch->awake[second % FIGHT_SECONDS] = count_awake(table_sight(player), SIGHT_RANGE);
    int most = 0;
    for (int i = 0; i < FIGHT_SECONDS; i++)
        most = max_int(most, watch->awake[i]);
    tally->most = fmax(tally->most, rate);
    tally->most_awake = max_int(tally->most_awake, most);
    if (most < HEAVY_FIGHT)
        return;
    tally->fights++;
    tally->fight_sum += rate;
}

static void play_campaign(void) {
    Table *table = table_open((SessionDesc){&DUNGEON_RULES, .unattended = true}, POOR_LINK, 1);
    Watch watches[MAX_SEATS] = {0};
    Tally tally = {0};
    int second = 0;
    for (int i = 0; i < MAX_SEATS; i++)
        table_join(table, (PlayerDesc){NAMES[i], .key = i + 1});
    for (; second < LONGEST_CAMPAIGN && !session_is_over(&table->session); second++) {
        double spent = table->host_milliseconds;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            table_tick(table);
            for (int i = 0; i < MAX_SEATS; i++) {
                if (table->players[i].has_ticked)
                    watch_tick(&table->players[i], &watches[i], &tally);
            }
        }
        for (int i = 0; i < MAX_SEATS; i++)
            watch_second(table, &table->players[i], second, &watches[i], &tally);
        tally.busiest_second = fmax(tally.busiest_second, table->host_milliseconds - spent);
    }

    Traffic traffic = lossy_traffic(table->lossy, table->players->peer);
    double corrected = 100.0 * tally.corrected / tally.walking;
    double load = table->host_milliseconds / second / 10;
    print_verdict("co-op: minutes for four bots to win", second / 60.0, "a win",
                  session_is_over(&table->session));
    print_figure("  snapshots that arrive", (double)traffic.packets / second, "a second");
    print_figure("  of which overtaken", 100.0 * traffic.overtaken / traffic.packets, "%");
    print_verdict("  % of free walking that is corrected", corrected, "under 1", corrected < 1);
    print_figure("  received, over the whole game", (double)traffic.bytes / second / 1000, "KB/s");
    print_figure("  most monsters awake in sight", tally.most_awake, "");
    print_figure("  received in heavy fights, on average", tally.fight_sum / tally.fights / 1000,
                 "KB/s");
    print_verdict("  KB/s in the worst five seconds", tally.most / 1000, "under 20",
                  tally.most < 20000);
    print_figure("  the server's busiest second", tally.busiest_second / 10, "% of a core");
    print_verdict("  % of a core for the server", load, "under 5", load < 5);
    table_close(table);
}

static Outside open_arena(Arena *arena) {
    static const char *const KINDS[] = {"skeleton", "rat", "imp", "bat", "ghoul"};
    char text[CROWD * 32] =
        "floor arena\nsetting depth=8\nroom -16,-16 16,16 ceiling=6\nstart 0,0\n";
    for (int i = 0; i < CROWD; i++) {
        Vec2 at = vec2_scale(vec2_from_angle(TAU * (float)i / CROWD), (float)(9 + i % 2 * 3));
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s %.1f,%.1f facing=%d\n",
                 KINDS[i % COUNT_OF(KINDS)], (double)at.x, (double)at.y,
                 (270 + i * 360 / CROWD) % 360);
    }
    void *content = arena_take(arena, DUNGEON_RULES.content_size);
    Outside outside = {.content = content, .content_hash = DUNGEON_RULES.load_tables(content)};
    Error error;
    if (!DUNGEON_RULES.load_map(content, arena, (MapFile){"arena", "", text_bytes(text_of(text))},
                                &outside.hash, &error))
        asset_broken("arena", error.message);
    return outside;
}

// Far worse than any fight of the campaign. The monsters are harmless, so that it lasts.
static void fight_a_crowd(void) {
    Arena arena = {0};
    Table *table =
        table_open((SessionDesc){&DUNGEON_RULES, .unattended = true, .outside = open_arena(&arena)},
                   POOR_LINK, 1);
    DungeonTuning *tuning = tuning_built_in(&arena, &DUNGEON_RULES).values;
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        tuning->monsters[kind].damage = 0;
    runner_retune(table->session.runner, tuning);
    for (int i = 0; i < MAX_SEATS; i++)
        table_add(table, (PlayerDesc){NAMES[i], .key = i + 1});
    table_wait(table, 4);
    Traffic before = lossy_traffic(table->lossy, 0);
    double spent = table->host_milliseconds;
    int seconds = 0;
    int awake = 0;
    for (int now; (now = count_awake(table_sight(table->players), SIGHT_RANGE)) >= CROWD / 2;
         seconds++) {
        awake += now;
        table_wait(table, 1);
    }
    Traffic after = lossy_traffic(table->lossy, 0);
    double rate = (double)(after.bytes - before.bytes) / seconds / 1000;
    double load = (table->host_milliseconds - spent) / seconds / 10;
    print_figure("co-op: a crowd, awake on average", (double)awake / seconds, "monsters");
    print_figure("  for", seconds, "s");
    print_figure("  snapshots that arrive", (double)(after.packets - before.packets) / seconds,
                 "a second");
    print_verdict("  KB/s received", rate, "under 20", rate < 20);
    print_verdict("  % of a core for the server", load, "under 5", load < 5);
    table_close(table);
    arena_release(&arena);
}

// From a standstill, with the link at its usual delay.
static void time_answer(void) {
    Table *table = table_open((SessionDesc){&DUNGEON_RULES, .unattended = true}, POOR_LINK, 1);
    Player *player = table_join(table, (PlayerDesc){NAMES[0], .key = 1});
    while (((const Sight *)table_sight(player))->floor_count == 0)
        table_tick(table);
    player->desc.is_manual = true;
    table_wait(table, 3);
    const Hero *hero = ((const Sight *)table_sight(player))->heroes;
    Vec2 start = hero->body.position;
    int frames = 0;
    player->command.actions[ACTION_UP] = ACTION_FULL;
    for (; vec2_distance(hero->body.position, start) < 0.005f; frames++) {
        table_tick(table);
        table_sight(player);
    }
    print_verdict("co-op: frames until one's own step shows", frames, "1", frames == 1);
    table_close(table);
}

int main(void) {
    time_answer();
    fight_a_crowd();
    play_campaign();
    return 0;
}
