// The dungeon beside dsda-doom, on Freedoom's maps.

#include "doom_peer.h"
#include "measure.h"

#include "app/screens/play.h"
#include "base/text.h"
#include "games/dungeon/rules/ways.h"
#include "platform/gl.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define WADS "/usr/share/games/doom/"

enum {
    ROUNDS = 3,
    TURN_FRAMES = 128,
    WARMING_FRAMES = 10,
    FEWEST_AWAKE = 30,
    FIGHT_TICKS = 10000,
    TOUGHNESS = 10,
    TOUGHEST = 100000, // that the tuning allows
    BROUGHT = 45,
    FLOOD_SIDE = 81
};

typedef struct {
    const char *wad, *name;
    int episode, map;
} Level;

static const Level E1M4 = {WADS "freedoom1.wad", "E1M4", 1, 4};
static const Level MAP12 = {WADS "freedoom2.wad", "MAP12", 1, 12};
static const Level E4M6 = {WADS "freedoom1.wad", "E4M6", 4, 6};

static void check(bool done, const Error *error) {
    if (done)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static Outside open_level(Arena *arena, Level level) {
    char label[OUTSIDE_LABEL_CAPACITY];
    snprintf(label, sizeof label, "%s:%s", level.wad, level.name);
    Outside outside;
    Error error;
    check(outside_open(&outside, arena, &DUNGEON_RULES, label, &error), &error);
    return outside;
}

// Like the peer's player, the hero must not die.
static void disarm(DungeonTuning *tuning) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        tuning->monsters[kind].damage = 0;
}

// The whole picture, readouts and all. Like the peer, it turns once in 32 frames.
static DoomFrames draw_frames(Level level, Quality quality) {
    Arena arena = {0};
    Error error;
    Tuner tuner = {0};
    Outside outside = open_level(&arena, level);
    Shell *shell = shell_open((WindowDesc){1280, 720, true}, &error);
    check(shell && tuner_load(&tuner, &error) == TUNER_LOADED, &error);
    shell->forced_quality = quality;
    const Game *game = game_find("dungeon");
    disarm(tuner_tuning(&tuner, game).values);
    Script *turning = script_read(&arena, game->rules,
                                  text_bytes(text_of("1-9999 turn_right 0.375")), "", &error);
    Play *play = ARENA_NEW(&arena, Play);
    play_open(play, shell,
              (PlayDesc){game, &tuner, .script = turning, .seeded = true, .outside = outside});
    play_start_run(play);

    double start = 0;
    for (int frame = 0; frame < WARMING_FRAMES + TURN_FRAMES; frame++) {
        start = frame == WARMING_FRAMES ? process_cpu_time() : start;
        uint32_t pixel;
        play_tick(play);
        shell_begin_frame(shell, 0);
        play_draw(play, true);
        shell_end_frame(shell);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    }
    return (DoomFrames){(process_cpu_time() - start) / 1000 / TURN_FRAMES, peak_bytes_of(getpid())};
}

// In a process of its own, so that its memory is its own.
static DoomFrames measure_frames(Level level, Quality quality) {
    DoomFrames frames = {0};
    int ends[2];
    check(fflush(stdout) == 0 && pipe(ends) == 0, &(Error){"cannot make a pipe"});
    if (fork() == 0) {
        frames = draw_frames(level, quality);
        _exit(write(ends[1], &frames, sizeof frames) != sizeof frames);
    }
    close(ends[1]);
    check(read(ends[0], &frames, sizeof frames) == sizeof frames,
          &(Error){"the frames were not drawn"});
    close(ends[0]);
    wait(NULL);
    return frames;
}

static void compare_frames(Level level) {
    Samples ours = {0};
    Samples peers = {0};
    DoomFrames low;
    DoomFrames peer;
    for (int round = 0; round < ROUNDS; round++) {
        low = measure_frames(level, QUALITY_AUTOMATIC);
        peer = doom_peer_frames(level.wad, level.episode, level.map);
        samples_add(&ours, 1000 * low.seconds);
        samples_add(&peers, 1000 * peer.seconds);
    }
    DoomFrames full = measure_frames(level, QUALITY_FULL);
    double time = samples_median(&ours) / samples_median(&peers);
    double memory = (double)low.peak_bytes / (double)peer.peak_bytes;
    printf("%s, turning at the start\n", level.name);
    print_figure("  a frame of the low preset", samples_median(&ours), "ms CPU");
    print_figure("  of the full preset", 1000 * full.seconds, "ms CPU");
    print_figure("  of dsda-doom", samples_median(&peers), "ms CPU");
    print_verdict("  the low preset's share of its time", time, "at most 1", time <= 1);
    print_figure("  the memory of the low preset", (double)low.peak_bytes / MIB, "MiB");
    print_figure("  of the full preset", (double)full.peak_bytes / MIB, "MiB");
    print_figure("  of dsda-doom", (double)peer.peak_bytes / MIB, "MiB");
    print_verdict("  the low preset's share of its memory", memory, "at most 1", memory <= 1);
}

static int count_awake(const Sight *sight) {
    int awake = 0;
    for (int i = 0; i < sight->floors->monster_count; i++)
        awake += sight->floors->monsters[i].mood != MOOD_IDLE &&
                 sight->floors->monsters[i].mood != MOOD_DEAD;
    return awake;
}

static bool leads_back(const void *terrain, const Cell *from, const Cell *to) {
    return ways_can_step(*(const Terrain *)terrain, to, from);
}

// The map's monsters lie too far apart for thirty to be awake at once. So some are brought to the
// rooms round the start, and woken; the rest stay where they are.
static void start_in_a_crowd(Session *session, Arena *arena, const DungeonTuning *tuning) {
    Dungeon *game = ARENA_NEW(arena, Dungeon);
    const Content *content = runner_facts(session->runner)->given.content;
    DUNGEON_RULES.start(game, (Given){tuning, content}, 1);
    Terrain terrain = {content->floors, game->floors->movers};
    Flood flood = {terrain.map,
                   leads_back,
                   &terrain,
                   FLOOD_SIDE,
                   ARENA_ARRAY(arena, uint16_t, FLOOD_SIDE * FLOOD_SIDE),
                   .queue = ARENA_ARRAY(arena, uint16_t, FLOOD_SIDE * FLOOD_SIDE)};
    flood_fill(&flood, ways_cell_of(terrain, &game->heroes->body), FLOOD_SIDE);
    Rng rng = rng_seeded(1, RNG_RULES);
    for (Monster *monster = game->floors->monsters; monster < game->floors->monsters + BROUGHT;) {
        int cell = rng_int(&rng, 0, terrain.map->grid.columns * terrain.map->grid.rows - 1);
        if (flood_steps(&flood, cell) == UNREACHED)
            continue;
        monster->body.position = monster->goal = map_cell_centre(terrain.map, cell);
        monster->body.z = terrain.map->cells[cell].floor;
        monster++->mood = MOOD_CHASING;
    }
    Writer snapshot = writer_in(arena, fields_max_size(DUNGEON_RULES.state));
    fields_write(DUNGEON_RULES.state, game, &snapshot);
    Save save = {"", {"dungeon", .outside = session->desc.outside}, writer_bytes(&snapshot)};
    Error error;
    check(session_load(session, &save, tuning, &error), &error);
}

// The mean over the ticks on which enough are awake, in microseconds. They are made tough, so that
// the fight lasts.
static double time_ticks(Arena *arena, Outside outside, bool linked) {
    Session session = session_create(
        arena, (SessionDesc){&DUNGEON_RULES, .bots = true, .linked = linked, .outside = outside});
    DungeonTuning *tuning = tuning_built_in(arena, &DUNGEON_RULES).values;
    Sight *sight = ARENA_NEW(arena, Sight);
    disarm(tuning);
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        tuning->monsters[kind].health =
            min_int(TOUGHNESS * tuning->monsters[kind].health, TOUGHEST);
    double spent = 0;
    int ticks = 0;
    start_in_a_crowd(&session, arena, tuning);
    for (int tick = 0; tick < FIGHT_TICKS && !session_is_over(&session); tick++) {
        double start = platform_seconds();
        session_tick(&session, (Command){0});
        double took = platform_seconds() - start;
        runner_observe(session.runner, 0, sight);
        if (count_awake(sight) < FEWEST_AWAKE)
            continue;
        spent += took;
        ticks++;
    }
    check(ticks >= 10 * TICKS_PER_SECOND, &(Error){"too few monsters woke"});
    return 1e6 * spent / ticks;
}

static void compare_ticks(void) {
    Arena arena = {0};
    Outside outside = open_level(&arena, E4M6);
    Samples ours = {0};
    Samples bare = {0};
    Samples peers = {0};
    for (int round = 0; round < ROUNDS; round++) {
        samples_add(&ours, time_ticks(&arena, outside, true));
        samples_add(&bare, time_ticks(&arena, outside, false));
        samples_add(&peers, 1e6 * doom_peer_tic(E4M6.wad, E4M6.episode, E4M6.map));
    }
    double share = samples_median(&ours) / samples_median(&peers);
    print_figure("E4M6, a tick with the bot and 30 or more awake", samples_median(&ours), "us");
    print_figure("  the same without the client and its messages", samples_median(&bare), "us");
    print_figure("  a tic of dsda-doom", samples_median(&peers), "us");
    print_verdict("  its tics to our tick", share, "at most 3", share <= 3);
    arena_release(&arena);
}

static void time_loading(void) {
    Samples times = {0};
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        double start = platform_seconds();
        Session session =
            session_create(&arena, (SessionDesc){&DUNGEON_RULES, .linked = true,
                                                 .outside = open_level(&arena, MAP12)});
        session_start(&session, 1, tuning_built_in(&arena, &DUNGEON_RULES).values);
        samples_add(&times, 1000 * (platform_seconds() - start));
        arena_release(&arena);
    }
    print_verdict("MAP12, from its file to the first snapshot, in ms", samples_median(&times),
                  "under 1000", samples_median(&times) < 1000);
}

int main(void) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    compare_frames(E1M4);
    compare_frames(MAP12);
    compare_ticks();
    time_loading();
    return 0;
}
