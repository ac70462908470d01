#include "app/screens/viewer.h"

#include <string.h>

enum { SLOWEST = -2, FASTEST = 4, FASTEST_WITH_SOUND = 1, SKIP_TICKS = 10 * TICKS_PER_SECOND };

// A still picture shows the latest tick, and not the way there.
static const double WHOLE_BLEND = 0.999;

static int tick_of(const Viewer *viewer) {
    return runner_facts(viewer_runner(viewer))->tick;
}

// The first from `seat` onwards that has a character in it.
static int occupied_seat(const Viewer *viewer, int seat) {
    if (!viewer->opened->game->rules->company)
        return 0;
    Roster roster = runner_roster(viewer_runner(viewer));
    for (int i = 0; i < MAX_SEATS; i++) {
        if (roster_at_seat(&roster, (seat + i) % MAX_SEATS))
            return (seat + i) % MAX_SEATS;
    }
    return NO_SEAT;
}

static void show_afresh(Viewer *viewer) {
    viewer->seat = occupied_seat(viewer, viewer->wanted_seat);
    if (viewer->seat != NO_SEAT)
        stage_begin(&viewer->stage, runner_feed(viewer_runner(viewer), viewer->seat),
                    PHASE_PLAYING);
}

bool viewer_open(Viewer *viewer, Shell *shell, Bytes file, const char *source, const char *map,
                 Error *error) {
    *viewer = (Viewer){0};
    Arena *arena = &viewer->arena;
    viewer->file = bytes_copy(arena, file);
    viewer->opened = game_open_replay(arena, viewer->file,
                                      arena_copy(arena, source, strlen(source) + 1), map, error);
    if (!viewer->opened) {
        arena_release(arena);
        return false;
    }
    stage_open(&viewer->stage, shell, viewer->opened->game, false);
    show_afresh(viewer);
    return true;
}

void viewer_close(Viewer *viewer) {
    stage_close(&viewer->stage);
    arena_release(&viewer->arena);
    *viewer = (Viewer){0};
}

double viewer_speed(const Viewer *viewer) {
    return ldexp(1, viewer->doublings);
}

bool viewer_is_rushing(const Viewer *viewer) {
    return !viewer->paused && viewer->doublings > FASTEST_WITH_SOUND;
}

bool viewer_has_seats(const Viewer *viewer) {
    if (!viewer->opened->game->rules->company)
        return false;
    return viewer->opened->replay.header.notes.shared ||
           occupied_seat(viewer, 1) != occupied_seat(viewer, 0) || viewer->seat != 0;
}

static void warn_if_different(Viewer *viewer) {
    if (viewer->warned || !playback_differs(viewer->opened->playback))
        return;
    viewer->warned = true;
    shell_notify(viewer->stage.shell, "viewer.differs", "");
}

void viewer_seek(Viewer *viewer, int tick) {
    Error error;
    if (!playback_seek(viewer->opened->playback, tick, &error))
        shell_notify(viewer->stage.shell, "replays.broken", error.message);
    show_afresh(viewer);
    warn_if_different(viewer);
}

static void step(Viewer *viewer) {
    Playback *playback = viewer->opened->playback;
    Stage *stage = &viewer->stage;
    if (playback_is_over(playback)) {
        // A run that was given up has no ending to play out.
        viewer->doublings = min_int(viewer->doublings, 0);
        viewer->paused |= viewer->seat == NO_SEAT || stage->phase == PHASE_PLAYING;
        if (!viewer->paused)
            stage_tick(stage);
        return;
    }
    Error error;
    if (!playback_step(playback, &error))
        shell_notify(stage->shell, "replays.broken", error.message);
    // Under other rules the run may end too early, until the next snapshot revives it.
    bool is_revived = stage->phase == PHASE_OVER &&
                      runner_facts(viewer_runner(viewer))->result.outcome == OUTCOME_RUNNING;
    if (is_revived || viewer->seat != occupied_seat(viewer, viewer->wanted_seat))
        show_afresh(viewer);
    if (viewer->seat != NO_SEAT)
        stage_tick(stage);
    warn_if_different(viewer);
}

static void take_over(Viewer *viewer) {
    const char *refusal = NULL;
    if (viewer_has_seats(viewer))
        refusal = "viewer.shared";
    else if (viewer->is_barred)
        refusal = "viewer.barred";
    else if (runner_facts(viewer_runner(viewer))->result.outcome != OUTCOME_RUNNING)
        refusal = "viewer.ended";
    if (refusal)
        shell_notify(viewer->stage.shell, refusal, "");
    else
        viewer->result = VIEWER_TAKES_OVER;
}

static void pause_or_play(Viewer *viewer) {
    bool is_over = playback_is_over(viewer->opened->playback);
    viewer->paused = !viewer->paused && !is_over;
    if (is_over)
        viewer_seek(viewer, 0);
}

void viewer_grant(Viewer *viewer, Wish wish) {
    switch (wish) {
    case WISH_PAUSE:
        pause_or_play(viewer);
        break;
    case WISH_STEP_BACK:
        viewer->paused = true;
        viewer_seek(viewer, tick_of(viewer) - 1);
        break;
    case WISH_STEP_ON:
        viewer->paused = true;
        viewer->stage.clock.owed = WHOLE_BLEND;
        step(viewer);
        break;
    case WISH_SKIP_BACK:
    case WISH_SKIP_ON:
        viewer_seek(viewer, tick_of(viewer) + (wish == WISH_SKIP_ON ? SKIP_TICKS : -SKIP_TICKS));
        break;
    case WISH_SLOWER:
    case WISH_FASTER:
        viewer->doublings =
            clamp_int(viewer->doublings + (wish == WISH_FASTER ? 1 : -1), SLOWEST, FASTEST);
        break;
    case WISH_NEXT_SEAT:
        viewer->wanted_seat = max_int(occupied_seat(viewer, viewer->seat + 1), 0);
        show_afresh(viewer);
        break;
    case WISH_TAKE_OVER:
        take_over(viewer);
        break;
    }
}

void viewer_advance(Viewer *viewer, double seconds) {
    if (viewer->is_dragged || viewer->result != VIEWER_STAYS)
        return;
    int ticks = clock_advance(&viewer->stage.clock, seconds, viewer_speed(viewer));
    for (; ticks > 0 && !viewer->paused; ticks--)
        step(viewer);
}
