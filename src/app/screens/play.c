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

static void write_if_asked(Play *play, const char *path, Bytes file) {
    Error error;
    if (!path || file_write(path, file, &error))
        return;
    shell_notify(play->stage.shell, "storage.not_saved", error.message);
    fprintf(stderr, "%s\n", error.message);
    play->write_failed = true;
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

    write_if_asked(play, play->desc.record_path, play->replay);
}

Slots *play_slots(const Play *play) {
    return play->desc.outside.content || !session_is_played(&play->session)
               ? NULL
               : cabinet_of(play)->slots;
}

static void save_in_turn(Play *play, SaveKind kind) {
    Slots *slots = play_slots(play);
    if (!slots)
        return;
    SaveSlot *slot = slots_find(slots, kind, runner_facts(play->session.runner)->seed);
    slot = slot ? slot : slots_spare(slots, kind);
    if (slot)
        slots_save(slot, play->session.runner, "");
}

// A game that can be loaded could repeat its best moment for ever, so it has no top ten. Nor has a
// contest.
static void end_run(Play *play, bool scored) {
    if (scored && !play->desc.game->rules->caption && !play->desc.game->rules->is_contest)
        enter_score(play);
    keep_replay(play);
    if (play->desc.save_path)
        write_if_asked(play, play->desc.save_path,
                       save_make(&play->replay_arena, play->session.runner, "", 0));
}

static void give_up_run(Play *play) {
    if (!play_is_running(play))
        return;
    // Nothing is worth a slot until it has moved from its first place.
    if (play->has_travelled || runner_facts(play->session.runner)->resumed)
        save_in_turn(play, SAVE_AUTO);
    end_run(play, play->desc.game->view->scores_unfinished &&
                      runner_facts(play->session.runner)->result.score > 0);
}

static void show_run(Play *play, Phase phase) {
    play->has_travelled = false;
    play->desk.standing = (Standing){&cabinet_of(play)->scores, .rank = NO_RANK};
    input_forget_gestures(&play->stage.shell->input);
    stage_begin(&play->stage, session_feed(&play->session, 0), phase);
}

// The save is tried on a runner of its own first, so that a bad one does not end the run in hand.
bool play_load(Play *play, const Save *save) {
    Arena arena = {0};
    Error error;
    Outside loaded = play->desc.outside;
    loaded.content = runner_facts(play->session.runner)->given.content;
    Runner *trial = runner_create(&arena, play->desc.game->rules, &loaded);
    bool sound = save_load(save, trial, tuning_of(play), &error);
    arena_release(&arena);
    if (sound && play_is_running(play))
        end_run(play, false);
    if (sound && session_load(&play->session, save, tuning_of(play), &error))
        show_run(play, PHASE_PLAYING);
    else
        shell_notify(play->stage.shell, "saves.broken", error.message);
    return sound;
}

void play_quick_save(Play *play) {
    if (play->desc.outside.content)
        shell_notify(play->stage.shell, "saves.outside", "");
    save_in_turn(play, SAVE_QUICK);
}

bool play_quick_load(Play *play) {
    Slots *slots = play_slots(play);
    const SaveSlot *slot =
        slots ? slots_find(slots, SAVE_QUICK, runner_facts(play->session.runner)->seed) : NULL;
    if (!slot)
        shell_notify(play->stage.shell, "saves.no_quick", "");
    return slot && play_load(play, &slot->save);
}

static const Save *latest_save(const Play *play) {
    SaveSlot *list[SLOT_TOTAL];
    return play_slots(play) && slots_list(play_slots(play), list) > 0 ? &list[0]->save : NULL;
}

bool play_continue(Play *play) {
    return latest_save(play) && play_load(play, latest_save(play));
}

static void begin(Play *play, Phase phase) {
    give_up_run(play);
    uint64_t seed = play->desc.seeded ? play->desc.seed : platform_entropy();
    session_start(&play->session, seed, tuning_of(play));
    show_run(play, phase);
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
                       (SessionDesc){desc.game->rules, desc.bots, desc.script, .recorded = true,
                                     .linked = true, .outside = desc.outside});
    play->stage.is_played = session_is_played(&play->session);
    shell_open_slots(shell, desc.game);
    if (!desc.save || !play_load(play, desc.save))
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
    const View *view = play->desc.game->view;
    Input *input = &stage->shell->input;
    Party party = view->party ? view->party(stage->view, &scene, input)
                              : (Party){.commands = {view->command(stage->view, &scene, input)}};
    if (!play_is_running(play)) {
        stage_tick(stage);
        return;
    }
    session_tick_party(&play->session, party);
    stage_tick(stage);
    if (!play_is_running(play)) {
        end_run(play, true);
    } else if (session_wants_autosave(&play->session)) {
        play->has_travelled = true;
        save_in_turn(play, SAVE_AUTO);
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
    const View *view = play->desc.game->view;
    bool has_controls = !view->looks_around || play_takes_keys(play);
    ui->skin = view->skin ? view->skin : ui->skin;
    stage->area = shell_place_controls(stage->shell, has_controls ? play->desc.game : NULL);
    stage_draw(stage);
    draw_touch_controls(ui, cabinet->bindings, cabinet->words);
    if (!with_menus)
        return REQUEST_NONE;

    Scene scene = stage_scene(stage);
    play->desk.tuning = tuning_of(play);
    play->desk.latest_save = latest_save(play) ? &latest_save(play)->header.caption : NULL;
    ui->pointer_only = play_takes_keys(play);
    Request request = view->menus(stage->view, &scene, ui, &play->desk);
    ui->pointer_only = false;
    play_retune(play);
    follow_initials(play);
    if (settings_set_switches(&stage->shell->settings, play->desc.game, cabinet->switches))
        shell_settings_changed(stage->shell);
    return request;
}
