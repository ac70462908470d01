#include "app/screens/play.h"

#include "app/screens/replays.h"
#include "ui/prompts.h"

#include <stdio.h>
#include <string.h>

static Cabinet *cabinet_of(const Play *play) {
    return shell_cabinet(play->stage.shell, play->desc.game);
}

static void *tuning_of(const Play *play) {
    return tuner_tuning(play->desc.tuner, play->desc.game).values;
}

// Stored at once, under the last initials used, so that nothing depends on the player's next step.
static void enter_score(Play *play) {
    Shell *shell = play->stage.shell;
    Cabinet *cabinet = cabinet_of(play);
    const RunFacts *facts = runner_facts(play->session.runner);
    Standing *standing = &play->desk.standing;
    if (facts->result.assisted || facts->custom || !session_is_played(&play->session)) {
        const char *reason = facts->result.assisted ? "assisted"
                             : facts->custom        ? "custom"
                                                    : "unplayed";
        standing->unranked = word_in(shell->words, "scores", reason);
        return;
    }
    play->entry = (ScoreEntry){.score = facts->result.score, .ticks = facts->tick, facts->seed};
    memcpy(play->entry.initials, shell->settings.initials, sizeof play->entry.initials);
    memcpy(standing->initials, shell->settings.initials, sizeof standing->initials);
    standing->rank = scores_enter(&cabinet->scores, play->entry);
    if (standing->rank != NO_RANK && cabinet->score_store)
        store_save(cabinet->score_store);
}

static void follow_initials(Play *play) {
    Shell *shell = play->stage.shell;
    Cabinet *cabinet = cabinet_of(play);
    if (play->desk.standing.rank == NO_RANK)
        return;
    if (strcmp(play->desk.standing.initials, play->entry.initials) != 0) {
        memcpy(play->entry.initials, play->desk.standing.initials, sizeof play->entry.initials);
        memcpy(shell->settings.initials, play->desk.standing.initials, sizeof play->entry.initials);
        play->entry.revision++;
        scores_enter(&cabinet->scores, play->entry);
        store_save(cabinet->score_store);
        shell_settings_changed(shell);
    }
    play->desk.standing.rank = scores_rank(&cabinet->scores, play->entry);
}

static void keep_replay(Play *play) {
    Shell *shell = play->stage.shell;
    const Game *game = play->desc.game;
    arena_release(&play->replay_arena);
    play->replay =
        recorder_finish(play->session.recorder, play->session.runner, &play->replay_arena);
    int score = runner_facts(play->session.runner)->result.score;
    bool stored = cabinet_of(play)->score_store && session_is_played(&play->session);
    if (stored)
        replays_store(shell, game, REPLAY_LATEST, play->replay, score);
    if (stored && play->desk.standing.rank == 0)
        replays_store(shell, game, REPLAY_BEST, play->replay, score);

    Error error;
    if (play->desc.record_path && !file_write(play->desc.record_path, play->replay, &error)) {
        shell_notify(shell, "storage.not_saved", error.message);
        fprintf(stderr, "%s\n", error.message);
        play->record_failed = true;
    }
}

static void give_up_run(Play *play) {
    if (!play_is_running(play))
        return;
    if (play->desc.game->view->scores_unfinished &&
        runner_facts(play->session.runner)->result.score > 0)
        enter_score(play);
    keep_replay(play);
}

static void begin(Play *play, Phase phase) {
    give_up_run(play);
    uint64_t seed = play->desc.seeded ? play->desc.seed : platform_entropy();
    session_start(&play->session, seed, tuning_of(play));
    play->desk.standing = (Standing){&cabinet_of(play)->scores, .rank = NO_RANK};
    input_forget_gestures(&play->stage.shell->input);
    stage_begin(&play->stage, play->session.runner, phase);
}

void play_start_run(Play *play) {
    begin(play, PHASE_PLAYING);
}

void play_show_title(Play *play) {
    begin(play, PHASE_TITLE);
}

void play_open(Play *play, Shell *shell, PlayDesc desc) {
    *play = (Play){.desc = desc, .desk.speed = 1};
    stage_open(&play->stage, shell, desc.game, false);
    play->stage.has_menus = true;
    play->session =
        session_create(&play->stage.arena,
                       (SessionDesc){desc.game->rules, desc.bots, desc.script, .recorded = true});
    play_show_title(play);
}

void play_close(Play *play) {
    give_up_run(play);
    arena_release(&play->replay_arena);
    stage_close(&play->stage);
}

bool play_takes_keys(const Play *play) {
    if (!play_is_running(play))
        return false;
    const View *view = play->desc.game->view;
    return !view->menus_have_keys || !view->menus_have_keys(play->stage.view);
}

void play_retune(Play *play) {
    const RunFacts *facts = runner_facts(play->session.runner);
    if (play_is_running(play) &&
        memcmp(facts->given.tuning, tuning_of(play), facts->rules->tuning->size) != 0)
        runner_retune(play->session.runner, tuning_of(play));
}

void play_tick(Play *play) {
    Stage *stage = &play->stage;
    Scene scene = stage_scene(stage);
    Command command = play->desc.game->view->command(stage->view, &scene, &stage->shell->input);
    if (!play_is_running(play)) {
        stage_tick(stage);
        return;
    }
    session_tick(&play->session, command);
    stage_tick(stage);
    if (!play_is_running(play)) {
        enter_score(play);
        keep_replay(play);
    }
}

void play_advance(Play *play, double seconds) {
    int ticks = clock_advance(&play->stage.clock, seconds, play->desk.speed) + play->desk.steps;
    for (play->desk.steps = 0; ticks > 0; ticks--)
        play_tick(play);
}

Request play_draw(Play *play, bool with_menus) {
    Stage *stage = &play->stage;
    Ui *ui = &stage->shell->ui;
    const Cabinet *cabinet = cabinet_of(play);
    stage->area = shell_place_controls(stage->shell, play->desc.game);
    stage_draw(stage);
    draw_touch_controls(ui, &cabinet->bindings, cabinet->words);
    if (!with_menus)
        return REQUEST_NONE;

    Scene scene = stage_scene(stage);
    play->desk.tuning = tuning_of(play);
    ui->pointer_only = play_takes_keys(play);
    Request request = play->desc.game->view->menus(stage->view, &scene, ui, &play->desk);
    ui->pointer_only = false;
    play_retune(play);
    follow_initials(play);
    if (settings_set_switches(&stage->shell->settings, play->desc.game, cabinet->switches))
        shell_settings_changed(stage->shell);
    return request;
}
