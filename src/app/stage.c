#include "app/stage.h"

static void observe(const Stage *stage, char *observations) {
    const Rules *rules = stage->game->rules;
    Feed feed = stage->feed;
    for (int seat = 0; seat < local_seat_count(stage->game); seat++, feed.seat++)
        feed_observe(feed, observations + (size_t)seat * rules->observation_size);
}

void stage_open(Stage *stage, Shell *shell, const Game *game, bool preview) {
    Cabinet *cabinet = shell_cabinet(shell, game);
    // The score stays with the shell, so that a sound can ring on after its game has closed.
    if (!cabinet->sounds)
        cabinet->sounds = score_load(&shell->arena, game->rules->name);

    *stage = (Stage){shell, game, preview ? NULL : shell->speaker, preview, .area = shell->screen};
    size_t size = (size_t)local_seat_count(game) * game->rules->observation_size;
    stage->previous = arena_take(&stage->arena, size);
    stage->current = arena_take(&stage->arena, size);
    stage->view = game->view->open(
        (ViewDesc){&stage->arena, shell->gfx, shell->font, stage->speaker, cabinet->sounds,
                   cabinet->words, cabinet->bindings, &cabinet->switches, &shell->input});
}

void stage_close(Stage *stage) {
    if (!stage->view)
        return;
    speaker_hush(stage->speaker);
    stage->game->view->close(stage->view);
    arena_release(&stage->arena);
    *stage = (Stage){0};
}

static Scene scene_at(const Stage *stage, float blend) {
    const ScoreTable *scores = &shell_cabinet(stage->shell, stage->game)->scores;
    double ticks = stage->ticks + (double)blend;
    Comfort comfort = stage->shell->settings.comfort;
    // Views space their flashes by the game's time, which keeps them apart only at its own pace.
    comfort.flashes = stage->clock.is_fast ? 0 : comfort.flashes;
    return (Scene){
        .phase = stage->phase,
        .previous = stage->previous,
        .current = stage->current,
        .blend = blend,
        .given = stage->feed.facts->given,
        .best_score = scores->count > 0 ? scores->entries[0].score : 0,
        .preview = stage->preview,
        .has_menus = stage->has_menus,
        .is_played = stage->is_played,
        .ui = stage->has_menus ? &stage->shell->ui : NULL,
        .is_shared = stage->is_shared,
        .custom = stage->feed.facts->custom,
        .seconds = ticks / TICKS_PER_SECOND,
        .phase_seconds = (ticks - stage->phase_began) / TICKS_PER_SECOND,
        .area = stage->area,
        .comfort = comfort,
        .lens = shell_lens(stage->shell),
    };
}

Scene stage_scene(const Stage *stage) {
    return scene_at(stage, clock_blend(&stage->clock));
}

static void enter_phase(Stage *stage, Phase phase) {
    stage->phase = phase;
    stage->phase_began = stage->ticks;
    Scene scene = scene_at(stage, 0);
    stage->game->view->begin(stage->view, &scene);
}

static bool has_ended(const Stage *stage) {
    return stage->feed.facts->result.outcome != OUTCOME_RUNNING;
}

void stage_begin(Stage *stage, Feed feed, Phase phase) {
    speaker_hush(stage->speaker);
    stage->feed = feed;
    observe(stage, stage->previous);
    observe(stage, stage->current);
    enter_phase(stage, has_ended(stage) ? PHASE_OVER : phase);
}

static void speak(const Stage *stage, const Events *events) {
    const Words *words = shell_cabinet(stage->shell, stage->game)->words;
    // No game with a server speaks, and a server is not trusted to name a line.
    if (stage->game->rules->company)
        return;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_SAY)
            speaker_say(stage->speaker, phrase_number(words, event->line, (int)event->amount).text);
    }
}

void stage_tick(Stage *stage) {
    // Not const, which would put all its zeros into the program's file.
    static Events nothing;
    bool playing = stage->phase == PHASE_PLAYING;
    const Events *events = playing ? stage->feed.events : &nothing;
    void *oldest = stage->previous;
    stage->previous = stage->current;
    stage->current = oldest;
    observe(stage, stage->current);
    stage->ticks++;

    Scene scene = scene_at(stage, 0);
    stage->game->view->events(stage->view, &scene, events);
    speak(stage, events);
    if (playing && has_ended(stage))
        enter_phase(stage, PHASE_OVER);
}

void stage_draw(Stage *stage) {
    Scene scene = stage_scene(stage);
    stage->game->view->draw(stage->view, &scene);
}
